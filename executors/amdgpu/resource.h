// A buffer resource, or V# (CDNA3 9.1.8, RDNA3 9.6, CDNA5 9.6).
#pragma once

#include "core/processor.h"
#include "executors/amdgpu/types.h"

namespace lanediff::amdgpu {

class Resource {
public:
  using Bits = std::array<u64, 2>;

  Resource() = default;
  /// Traps if it is swizzled, or adds the lane's number, in any other way than scratch does.
  Resource(Bits bits, const Family& family);

  /// As the runtime makes it.
  static Bits ofScratch(u64 address, unsigned waveSize);

  /// What one lane asks for. `offset` is that of the instruction and the vector register.
  struct Request {
    std::optional<u32> index;
    u32 offset, scalarOffset;
    unsigned size;
  };

  u64 addressOf(const Request& request) const;
  /// The leading bytes that are within the bounds, by whole dwords.
  unsigned bytesInRange(const Request& request) const;
  /// For `s_buffer_load`: the offset from which on it reads zeros.
  u64 scalarLimit() const;

  u64 base = 0;
  /// If not zero, it is for scratch, and so many lanes' dwords follow each other.
  unsigned swizzledLanes = 0;

private:
  bool isOutOfRange(const Request& request, u64 offset, unsigned size) const;

  Family::Resources scheme = Family::Resources::ByInstruction;
  u64 records = 0;
  u32 stride = 0, selector = 0;
};

} // namespace lanediff::amdgpu
