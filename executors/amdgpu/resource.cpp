#include "executors/amdgpu/resource.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/APInt.h>

namespace lanediff::amdgpu {
namespace {

using Scheme = Family::Resources;

constexpr unsigned swizzleBit = 63, indexStrideBit = 117, addsLaneBit = 119;

} // namespace

Resource::Resource(Bits bits, const Family& family) : scheme(family.resources) {
  llvm::APInt all(128, bits);
  auto field = [&](unsigned first, unsigned size) {
    return all.extractBitsAsZExtValue(size, first);
  };
  constexpr std::array strideScales{1, 4, 8, 32};
  // With one of another type no memory is touched (RDNA3 9.6), as if all were out of range.
  if (field(126, 2) != 0) return;
  if (scheme == Scheme::Wide) {
    base = field(0, 57);
    records = field(57, 45);
    stride = field(108, 14) * strideScales[field(122, 2)];
    selector = field(125, 1);
    if (all[124]) emulation::unsupported("a swizzled buffer");
    return;
  }
  base = field(0, 48);
  stride = field(48, 14) *
           (family.caches.bits == Family::Caches::Bits::Scope ? strideScales[field(114, 2)] : 1);
  records = field(64, 32);
  selector = field(124, 2);
  if (all[swizzleBit] && all[addsLaneBit] && stride == 0 &&
      family.scratch == Family::Scratch::ByKernel)
    swizzledLanes = 8 << field(indexStrideBit, 2);
  else if (all[swizzleBit] || all[addsLaneBit] || (scheme == Scheme::BySelector && all[62]))
    emulation::unsupported("a swizzled buffer");
}

Resource::Bits Resource::ofScratch(u64 address, unsigned waveSize) {
  return {address | u64{1} << swizzleBit,
          wholeRegister | u64{1} << (addsLaneBit - 64) |
              u64{llvm::Log2_32(waveSize / 8)} << (indexStrideBit - 64)};
}

u64 Resource::addressOf(const Request& request) const {
  u64 offset = u64{request.index.value_or(0)} * stride + request.offset;
  return base + request.scalarOffset + (scheme == Scheme::Wide ? offset : u32(offset));
}

/// CDNA3 9.1.5.1, RDNA3 9.4.1, CDNA5 9.4.1.
bool Resource::isOutOfRange(const Request& request, u64 offset, unsigned size) const {
  u64 index = request.index.value_or(0), end = offset + size;
  if (scheme == Scheme::ByInstruction)
    return (request.index && stride != 0 ? index : offset) >= records;
  if (scheme == Scheme::Wide)
    return index * stride + request.scalarOffset + end > records ||
           (selector == 1 && request.scalarOffset + end > stride);
  switch (selector) {
  case 0: return index >= records || end > stride;
  case 1: return index >= records;
  case 2: return records == 0;
  default: return request.scalarOffset + end > records;
  }
}

unsigned Resource::bytesInRange(const Request& request) const {
  unsigned step = std::min(request.size, 4U), bytes = 0;
  while (bytes < request.size && !isOutOfRange(request, u64{request.offset} + bytes, step))
    bytes += step;
  return bytes;
}

u64 Resource::scalarLimit() const {
  return scheme == Scheme::Wide ? records : records * std::max(stride, 1U);
}

} // namespace lanediff::amdgpu
