// The state of a wave and of its workgroup. A load's result reaches its registers only at the wait
// that covers it, so every register access goes through here.
#pragma once

#include "executors/amdgpu/device.h"
#include "executors/amdgpu/hazards/checker.h"
#include "executors/amdgpu/instruction.h"
#include "executors/amdgpu/statement.h"
#include "executors/emulation/trap.h"

#include <bitset>
#include <deque>

namespace lanediff::amdgpu {

using emulation::fault;
using emulation::unsupported;

/// The same bits of some lanes of consecutive registers.
struct VectorResult {
  unsigned firstRegister = 0;
  u32 bits = wholeRegister;
  LaneMask lanes = 0;
  std::vector<Lanes> dwords;
};

/// A store to LDS that no other wave can see yet.
struct SharedWrite {
  struct Item {
    u32 offset;
    std::array<u8, 16> bytes;
  };

  unsigned size = 0;
  std::vector<Item> items;
};

/// A memory instruction that a counter still counts.
struct Outstanding {
  VectorResult result;
  SharedWrite write;
  Completion completion;
  const Instruction* instruction = nullptr;
  /// Whether the wave has since done something that others may take for a signal.
  bool isLate = false;
};

/// Operations of one kind complete in order. Scalar loads, which do not, are kept apart.
enum class Queue { VectorMemory, VectorStore, Lds };

struct Workgroup;

class Wave {
public:
  enum class State { Running, Yielding, AtBarrier, Ended };

  Wave(Device& device, Workgroup& group, unsigned index);

  Device& device;
  Workgroup& group;
  /// In the workgroup.
  const unsigned index;
  const unsigned size;

  State state = State::Running;
  /// An offset in the image. While an instruction runs, that of the next.
  u64 pc = 0;
  bool scc = false;
  Mode mode;
  WaveCaches caches;
  hazards::Checker hazards;
  /// How often it has signalled the barrier. It may pass once no wave has signalled less often.
  u64 signals = 0;
  /// FLAT_SCRATCH, where that is a hardware register.
  u64 flatScratchRegister = 0;
  const Instruction* current = nullptr;
  /// The lane whose memory access is under way, for messages.
  std::optional<unsigned> currentLane;

  LaneMask execMask() const {
    return scalars[exec] | (size == 64 ? u64{scalars[exec + 1]} << 32 : 0);
  }
  LaneMask allLanes() const { return llvm::maskTrailingOnes<u64>(size); }
  Operand maskRegister(unsigned first) const { return Operand::scalar(first, size / 32); }

  /// Any operand but a vector register, of up to 64 bits.
  u64 read(const Operand& source);
  u32 readScalar(unsigned index) {
    if (lateScalars[index]) noteLateScalar(index, StaleRead::Cause::ReadBeforeWait);
    return scalars[index];
  }
  void write(const Operand& destination, u64 value);

  /// `lanes` and `bits` say which part of the register matters.
  const Lanes& readVector(unsigned index, LaneMask lanes, u32 bits = wholeRegister) {
    if (lateResults[index]) noteLateVector(index, lanes, bits, StaleRead::Cause::ReadBeforeWait);
    return vectors[index];
  }
  void writeVector(unsigned index, const Lanes& values, LaneMask lanes, u32 bits = wholeRegister);

  /// For observers: the registers as they are, and whether a load has yet to deliver to one.
  llvm::MutableArrayRef<u32> scalarFile() { return scalars; }
  llvm::MutableArrayRef<Lanes> vectorFile() { return vectors; }
  bool isScalarLate(unsigned index) const { return lateScalars[index]; }
  bool isVectorLate(unsigned index) const { return lateResults[index]; }

  /// Counts the current instruction. Until it completes, the registers it loads hold garbage.
  void issue(Queue queue, Outstanding operation);
  void issueScalarLoad(unsigned firstRegister, llvm::ArrayRef<u32> dwords);
  /// Completes all that must be complete once the counter has fallen that far.
  void waitFor(decoded::Wait wait);

  /// Performs this wave's outstanding LDS stores. They still count until they are waited for.
  void publishSharedWrites();
  /// At a barrier, or at a store to global memory.
  void markSharedWritesLate();
  /// Notes a read of LDS bytes that another wave stored before one of those but did not wait for.
  /// Returns whether it was one.
  bool checkSharedRead(u64 offset, unsigned count);

  emulation::Region& privateMemory(unsigned lane);

  /// Adds it to Execution::staleReads, at the current instruction.
  void noteStale(StaleRead read);
  /// The current lane, else the first active one.
  ThreadId currentThread() const;

private:
  struct ScalarLoad {
    unsigned firstRegister;
    llvm::SmallVector<u32, 4> dwords;
    const Instruction* instruction;
  };

  std::deque<Outstanding>& outstanding(Queue queue) { return queues[unsigned(queue)]; }
  void complete(Queue queue, size_t leaving);
  void completeScalarLoads();
  void publish(Outstanding& operation);
  void merge(unsigned index, const Lanes& values, LaneMask lanes, u32 bits);
  void noteLateScalar(unsigned index, StaleRead::Cause cause);
  void noteLateVector(unsigned index, LaneMask lanes, u32 bits, StaleRead::Cause cause);
  void noteLate(const Instruction& load, StaleRead::Cause cause);

  std::array<u32, scalarFileSize> scalars{};
  std::vector<Lanes> vectors;
  std::vector<std::optional<emulation::Region>> stacks;

  std::array<std::deque<Outstanding>, 3> queues;
  std::vector<ScalarLoad> scalarLoads;
  /// For each register, whether or how many outstanding loads will write it.
  std::bitset<scalarFileSize> lateScalars;
  std::vector<u8> lateResults;
};

struct Workgroup {
  Workgroup(Device& device, u64 index);

  /// In the grid.
  const u64 index;
  emulation::Region shared;
  std::deque<Wave> waves;
  GroupCaches caches;
  /// How many LDS stores are late, and still unpublished.
  unsigned lateWrites = 0;
  bool hasNewSignal = false;
};

} // namespace lanediff::amdgpu
