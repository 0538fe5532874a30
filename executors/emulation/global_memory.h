// The device's global address space: regions with wide unmapped gaps between them.
#pragma once

#include "core/dispatch.h"
#include "executors/emulation/region.h"

#include <memory>

namespace lanediff::emulation {

/// A byte of a region, or a place near it.
struct Location {
  Region& region;
  uint64_t offset;
};

/// Each region lies in the middle of its own 8 GiB slot, and more often than not across a 4 GiB
/// boundary, so that address arithmetic which loses a carry faults.
class GlobalMemory {
public:
  /// Every region lies in [lowest, limit). The rest is free for an emulator's apertures.
  static constexpr uint64_t lowest = uint64_t{1} << 41, limit = uint64_t{1} << 47;

  /// Maps the dispatch's buffers. The same seed and the same calls give the same addresses.
  GlobalMemory(const Dispatch& dispatch, uint64_t seed);

  /// Returns the address, a multiple of `alignment` and of 256. Writes to the region are tracked.
  uint64_t map(Region region, uint64_t alignment = bufferAlignment);

  /// Parameter `index` as it lies in memory, cut or padded with zeros to fill `out`: a buffer's
  /// address, or the value. One that points into another memory needs its `address` there.
  void writeParameter(size_t index, llvm::MutableArrayRef<uint8_t> out,
                      std::optional<uint64_t> address = {}) const;

  /// The region that the address is in or near. Its accessors check the bounds.
  Location locate(uint64_t address) const {
    uint64_t slot = (address - lowest) >> slotBits;
    if (slot >= slots.size()) unmapped(address);
    return {*slots[slot].region, address - slots[slot].address};
  }

  /// See Region. If true, a second run that inherits this one's writes makes those reads stale too.
  bool writtenAfterStaleRead() const;
  /// `earlier` must have mapped the same regions.
  void inheritWrites(const GlobalMemory& earlier);

  /// The value of Execution::buffers. Leaves the buffers empty.
  std::vector<Bytes> takeBuffers();

private:
  static constexpr unsigned slotBits = 33;

  struct Slot {
    uint64_t address;
    std::unique_ptr<Region> region;
  };

  [[noreturn]] static void unmapped(uint64_t address);

  const Dispatch& dispatch;
  Random random;
  std::vector<Slot> slots;
  /// One per argument, 0 for those passed by value.
  std::vector<uint64_t> bufferAddresses;
};

} // namespace lanediff::emulation
