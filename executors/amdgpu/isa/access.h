// What the vector memory instructions share: forming addresses, finding the memory behind them,
// and being counted (CDNA3 10 and 11, RDNA3 11 and 12).
#pragma once

#include "executors/amdgpu/isa/table.h"

namespace lanediff::amdgpu {

/// The instruction families, which differ in how they address.
enum class Segment { Global, Flat, Scratch, Lds };
enum class Space { Global, Shared, Private };

/// "global_", "flat_", "scratch_" or "ds_".
llvm::StringRef prefixOf(Segment segment);

/// `prefix` before each of the names in a list.
std::string withPrefix(const llvm::Twine& prefix, llvm::StringRef names);

/// The operands that make up an address. A statement's data operands lie between the first two.
struct Addressing {
  Segment segment;
  Operand vector, scalar;
  i64 offset = 0;
  /// By its cache bits.
  bool isForAgent = false;

  static Addressing bindVectorPart(Segment segment, Statement& statement);
  /// Adds an access of `size` bytes at this address to the statement's effects.
  void noteAccess(Statement& statement, decoded::Access::Kind kind, unsigned size) const;
  /// Also takes the cache bits.
  void bindRest(Statement& statement);
};

struct Place {
  Space space;
  emulation::Region& region;
  u64 offset;
};

/// Like Region::read, but a read that is not naturally aligned may also overrun, as far as the
/// alignment that it does have: LLVM widens three dwords to four if they are aligned to two.
void readWidened(const emulation::Region& region, u64 offset, llvm::MutableArrayRef<u8> out);

/// One run of a memory instruction on one wave.
class Access {
public:
  Access(Wave& wave, const Addressing& addressing);

  /// Visits the active lanes in ascending order, each with the place `extra` bytes after its
  /// address.
  template <class F> void forEachPlace(u32 extra, F visit) {
    forEachLane(active, [&](unsigned lane) { visit(lane, locate(lane, extra)); });
    wave.currentLane.reset();
  }

  /// Sees this wave's own LDS stores, which the LDS performs in order.
  void read(const Place& place, llvm::MutableArrayRef<u8> out);
  void write(const Place& place, llvm::ArrayRef<u8> in);

  /// For an atomic. It writes only the bytes in which `updated` differs from what it read.
  void readForUpdate(const Place& place, llvm::MutableArrayRef<u8> out);
  void update(const Place& place, llvm::ArrayRef<u8> old, llvm::ArrayRef<u8> updated);

  /// Counts the instruction, with what it returns, and lets other waves run.
  void finish(VectorResult result = {});

private:
  Place locate(unsigned lane, u32 extra);
  void readNewest(const Place& place, llvm::MutableArrayRef<u8> out);
  /// Null unless the place is one that they may hide stores to.
  Caches* cachesFor(const Place& place) const {
    return place.space == Space::Global && wave.device.caches ? &*wave.device.caches : nullptr;
  }
  Place inSpace(Space space, unsigned lane, u32 offset);

  Wave& wave;
  const Addressing& addressing;
  LaneMask active, sharedLanes = 0;
  const Lanes *low = nullptr, *high = nullptr;
  u64 base = 0;
  bool hasPublished = false, isStale = false;
  SharedWrite sharedWrite;
  std::shared_ptr<Store> store;
  Completion completion;
};

/// Up to four dwords of each lane, read from consecutive registers.
class LaneData {
public:
  LaneData(Wave& wave, const Operand& registers, u32 bits = wholeRegister);

  std::array<u32, 4> of(unsigned lane) const {
    std::array<u32, 4> dwords{};
    for (unsigned i = 0; i < count; ++i) dwords[i] = (*sources[i])[lane];
    return dwords;
  }

private:
  std::array<const Lanes*, 4> sources{};
  unsigned count;
};

} // namespace lanediff::amdgpu
