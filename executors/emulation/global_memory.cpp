#include "executors/emulation/global_memory.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace lanediff::emulation {

GlobalMemory::GlobalMemory(const Dispatch& dispatch, uint64_t seed)
    : dispatch(dispatch), random(seed, /*index=*/1) {
  for (auto [index, arg] : llvm::enumerate(dispatch.args)) {
    uint64_t address = 0;
    if (arg.passing == Passing::Buffer)
      address = map({"argument " + std::to_string(index), arg.bytes.size(), random, arg.bytes});
    bufferAddresses.push_back(address);
  }
}

uint64_t GlobalMemory::map(Region region, uint64_t alignment) {
  uint64_t slot = lowest + (uint64_t{slots.size()} << slotBits);
  if (slot >= limit) unsupported("more than " + llvm::Twine(slots.size()) + " memory regions");
  alignment = std::max(alignment, bufferAlignment);
  if (alignment > uint64_t{1} << 24) unsupported(region.name() + " is aligned to over 16 MiB");

  uint64_t boundary = slot + (uint64_t{1} << 32);
  uint64_t cuts = region.size() ? (region.size() - 1) / alignment : 0;
  bool straddles = cuts > 0 && random.below(4) != 0;
  uint64_t address = straddles ? boundary - (1 + random.below(cuts)) * alignment
                               : (boundary - random.below(1U << 31)) / alignment * alignment;
  region.trackWrites();
  slots.push_back({address, std::make_unique<Region>(std::move(region))});
  return address;
}

void GlobalMemory::writeParameter(size_t index, llvm::MutableArrayRef<uint8_t> out,
                                  std::optional<uint64_t> address) const {
  llvm::ArrayRef<uint8_t> value = dispatch.args[index].bytes;
  if (bufferAddresses[index]) address = bufferAddresses[index];
  if (address) value = {reinterpret_cast<const uint8_t*>(&*address), sizeof *address};
  llvm::fill(out, 0);
  llvm::copy(value.take_front(out.size()), out.begin());
}

bool GlobalMemory::writtenAfterStaleRead() const {
  return llvm::any_of(slots, [](const Slot& slot) { return slot.region->writtenAfterStaleRead(); });
}

void GlobalMemory::inheritWrites(const GlobalMemory& earlier) {
  for (auto [slot, old] : llvm::zip(slots, earlier.slots)) slot.region->inheritWrites(*old.region);
}

std::vector<Bytes> GlobalMemory::takeBuffers() {
  std::vector<Bytes> buffers;
  buffers.reserve(bufferAddresses.size());
  for (uint64_t address : bufferAddresses)
    buffers.push_back(address ? locate(address).region.takeContents() : Bytes());
  return buffers;
}

void GlobalMemory::unmapped(uint64_t address) {
  fault(Fault::Rule::UnmappedAddress,
        llvm::formatv("access to unmapped global address {0:x}", address));
}

} // namespace lanediff::emulation
