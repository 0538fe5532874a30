// The memory operand of a load, a store or an atomic, which is always the first source.
#pragma once

#include "executors/ptx/isa/elements.h"
#include "executors/ptx/syntax/decoder.h"

namespace lanediff::ptx {

class Access {
public:
  explicit Access(Step& step)
      : size(accessSize(step.qualifiers)), step(step), addresses(step.source(0)),
        mask(llvm::maxUIntN(step.instruction.sources[0].width)) {}

  u64 address(unsigned lane) const { return addresses[lane] & mask; }
  /// The space that the lane's address is in, also if it is generic.
  Space space(unsigned lane) const {
    return step.qualifiers.space == Space::Generic ? spaceOf(address(lane)) : step.qualifiers.space;
  }

  /// Checks the alignment, which must be the size of the whole access (PTX ISA 5.4.5).
  Location locate(unsigned lane) const {
    step.warp.blamed = lane;
    Location location = step.warp.locate(step.qualifiers.space, address(lane), lane);
    if (address(lane) & (size - 1)) misaligned(location);
    return location;
  }

  const unsigned size;

private:
  [[noreturn]] void misaligned(Location location) const;

  Step& step;
  const Row& addresses;
  u64 mask;
};

/// Reads the memory operand.
void decodeAddress(Decoder& decoder);
/// Drops the last operand if it is the policy of a cache hint.
void skipCachePolicy(Decoder& decoder);

} // namespace lanediff::ptx
