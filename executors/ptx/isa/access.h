// The memory operand of a load, a store or an atomic.
#pragma once

#include "executors/ptx/isa/elements.h"
#include "executors/ptx/syntax/decoder.h"

namespace lanediff::ptx {

class Access {
public:
  explicit Access(Step& step)
      : Access(step, 0, step.qualifiers.space, accessSize(step.qualifiers)) {}
  /// Where the mnemonic does not say it all.
  Access(Step& step, size_t source, Space named, unsigned size)
      : size(size), step(step), named(named), addresses(step.source(source)),
        mask(llvm::maxUIntN(step.instruction.sources[source].width)) {}

  u64 address(unsigned lane) const { return addresses[lane] & mask; }
  /// The space that the lane's address is in, also if it is generic.
  Space space(unsigned lane) const {
    return named == Space::Generic ? spaceOf(address(lane)) : named;
  }

  /// Checks the alignment, which must be the size of the whole access (PTX ISA 5.4.5).
  Location locate(unsigned lane) const {
    step.warp.blamed = lane;
    Location location = step.warp.locate(named, address(lane), lane);
    if (address(lane) & (size - 1)) misaligned(location);
    if (named == Space::Shared && step.warp.grid.dispatch.cluster) checkRank(lane);
    return location;
  }

  /// Null unless the memory model has a say in what the lane accesses.
  Causality* causality(unsigned lane) const {
    std::optional<Causality>& model = step.warp.grid.causality;
    return model && (space(lane) == Space::Global || space(lane) == Space::Shared) ? &*model
                                                                                   : nullptr;
  }
  Causality::Operation operation(unsigned lane) const {
    return {step.warp.threadInGrid(lane), step.instruction};
  }

  const unsigned size;

private:
  [[noreturn]] void misaligned(Location location) const;
  void checkRank(unsigned lane) const;

  Step& step;
  Space named;
  const Row& addresses;
  u64 mask;
};

/// Reads the memory operand.
void decodeAddress(Decoder& decoder, AccessKind kind);
/// Drops the last operand if it is the policy of a cache hint.
void skipCachePolicy(Decoder& decoder);

} // namespace lanediff::ptx
