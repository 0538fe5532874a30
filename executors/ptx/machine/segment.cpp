#include "executors/ptx/machine/segment.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {
namespace {

constexpr u64 gap = 4096;

const char* nameOf(Space space) {
  switch (space) {
  case Space::Shared: return "shared";
  case Space::Const: return "constant";
  case Space::Param: return "parameter";
  default: return "local";
  }
}

} // namespace

Budget::Claim Budget::claim(u64 bytes) {
  constexpr u64 limit = u64{512} << 20;
  if (bytes > limit - used)
    emulation::unsupported("variables, stacks and registers need more than 512 MiB");
  used += bytes;
  return {this, {bytes}};
}

u64 Segment::push(std::string name, u64 size, u64 alignment, Random& garbage) {
  Budget::Claim claim = budget->claim(llvm::SaturatingAdd<u64>(size, sizeof(Entry)));
  u64 address = llvm::alignTo(top() + gap, std::max(alignment, Region::widestAccess));
  if (address + size >
      (space == Space::Shared ? startOf(space) + sharedBytesPerRank : endOf(space)))
    emulation::unsupported(llvm::Twine("the ") + nameOf(space) + " state space is full");
  entries.push_back({address,
                     bytesInUse() + size + alignment,
                     {std::move(name), size, garbage},
                     std::move(claim)});
  return address;
}

u64 Segment::top() const {
  return entries.empty() ? startOf(space) : entries.back().address + entries.back().region.size();
}

void Segment::popTo(u64 mark) {
  while (!entries.empty() && entries.back().address > mark) entries.pop_back();
}

Location Segment::locate(u64 address) {
  if (entries.empty() || address < startOf(space) || address >= endOf(space))
    emulation::fault(Fault::Rule::UnmappedAddress,
                     llvm::formatv("access to unmapped {0} address {1:x}", nameOf(space), address));
  auto above = std::partition_point(entries.begin() + 1, entries.end(), [&](const Entry& entry) {
    return entry.address <= address + gap / 2;
  });
  Entry& nearest = *std::prev(above);
  return {nearest.region, address - nearest.address};
}

} // namespace lanediff::ptx
