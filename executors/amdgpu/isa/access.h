// What the vector memory instructions share: forming addresses, finding the memory behind them,
// and being counted (CDNA3 10 and 11, RDNA3 11 and 12).
#pragma once

#include "executors/amdgpu/isa/table.h"
#include "executors/amdgpu/resource.h"

namespace lanediff::amdgpu {

/// The instruction families, which differ in how they address.
enum class Segment { Global, Flat, Scratch, Lds, Buffer };
enum class Space { Global, Shared, Private };

/// Such as "global_" or "ds_".
llvm::StringRef prefixOf(Segment segment);

/// `prefix` before each of the names in a list.
std::string withPrefix(const llvm::Twine& prefix, llvm::StringRef names);

/// Takes the cache bits. On an atomic, those that ask for a result must have been taken before.
Reach bindReach(Statement& statement);
Resource resourceIn(Wave& wave, const Operand& registers);

struct MemoryOperands {
  /// What a binder knows of its instruction.
  struct Form {
    Segment segment;
    decoded::Access::Kind kind;
    /// In bytes, for each lane and each of its one or two addresses.
    unsigned size;
    /// Of the result; of each of the data operands; and how many of those there are.
    unsigned resultDwords = 0, dataDwords = 0, dataOperands = 1;
    u32 bits = wholeRegister;
    unsigned addresses = 1;
  };

  Segment segment;
  unsigned size;
  /// Those that it lacks are null.
  Operand result, vector, scalar, resource;
  std::array<Operand, 2> data;
  i64 offset = 0;
  /// What the vector register is multiplied by.
  unsigned scale = 1;
  /// Of a buffer instruction: which of them `vector` holds, in this order.
  bool hasIndex = false, hasOffset = false;
  Reach reach = Reach::Wave;

  /// Takes all the operands and the modifiers that the forms share, and notes the effects.
  static std::shared_ptr<const MemoryOperands> bind(const Form& form, Statement& statement);
};

/// Of a scalar load, whose `resource` may be a plain address: where it reads, and how many bytes.
std::pair<u64, u64> scalarRangeOf(const MemoryOperands& operands, Wave& wave);

struct Place {
  Space space;
  emulation::Region& region;
  u64 offset;
  /// Past so many bytes, a buffer reads as zero and ignores what is written.
  unsigned limit = UINT_MAX;
};

/// Like Region::read, but a read that is not naturally aligned may also overrun, as far as the
/// alignment that it does have: LLVM widens three dwords to four if they are aligned to two.
void readWidened(const emulation::Region& region, u64 offset, llvm::MutableArrayRef<u8> out);

/// One run of a memory instruction on one wave.
class Access {
public:
  Access(Wave& wave, const MemoryOperands& operands);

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

  /// For a load straight into LDS. The bytes arrive when it completes.
  void deliverToLds(u32 offset, llvm::ArrayRef<u8> in);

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
  Place inBuffer(unsigned lane);
  Place inGlobalMemory(u64 address, unsigned limit = UINT_MAX);
  void requireFlatScratch() const;

  Wave& wave;
  const MemoryOperands& operands;
  Resource resource;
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
