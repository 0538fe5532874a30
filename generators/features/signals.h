// Parties that wait for each other, their memory, and the many ways to release and to acquire.
#pragma once

#include "generators/features/atomic_style.h"

namespace lanediff::generators {

/// The blocks of the launch, or the waves of each block. No party ever waits for lanes of its own
/// wave, which on AMDGPU need not end.
class Parties {
public:
  using Value = llvm::Value;

  explicit Parties(Builder& b, std::optional<bool> areBlocks = std::nullopt);

  /// So many elements that all parties reach, each of that size, and zero at first.
  Value* zeroed(llvm::StringRef name, uint64_t count, unsigned size);
  /// The same, with any contents in global memory.
  Value* memory(llvm::StringRef name, uint64_t count, unsigned size);
  /// The party so many places further on, round the ring.
  Value* neighbor(unsigned distance) const;
  /// Runs `body` in one thread of each party.
  void asLeader(llvm::function_ref<void()> body) const { b.when(b.CreateIsNull(lane), body); }

  /// These order the caller's accesses by themselves, or come with a fence that does.
  void release(Value* flag, Value* value);
  Value* acquire(Value* flag, llvm::Type* type);
  /// Spins until the flag is at least `value`, and returns what it then is.
  Value* await(Value* flag, Value* value);
  /// An `atomicrmw` or a `cmpxchg`, with as much order as is asked for.
  Value* update(llvm::AtomicRMWInst::BinOp operation, Value* place, Value* value,
                llvm::AtomicOrdering ordering);
  Value* exchange(Value* place, Value* expected, Value* value, llvm::AtomicOrdering ordering,
                  bool isWeak = false);
  /// Repeats `attempt` until it gives true.
  void spin(llvm::function_ref<Value*()> attempt);
  void fence(llvm::AtomicOrdering ordering);
  /// Atomic or volatile, and with no order.
  Value* peek(Value* place, llvm::Type* type);

  Builder& b;
  const bool areBlocks;
  /// Of parties, and the fewest threads in any.
  unsigned count, width;
  /// The thread's party, and its place in that.
  Value *own, *lane;

private:
  /// AMDGPU's scopes that order a single address space do, where all is in global memory.
  bool mayOrderOneSpace = false;

  Value* global(llvm::StringRef name, uint64_t count, unsigned size, bool isZero);
  llvm::SyncScope::ID scope();
  /// The ordering that an access is to carry. A fence does the rest.
  llvm::AtomicOrdering carried(llvm::AtomicOrdering wanted, unsigned percent);
};

/// An integer of 8 to 64 bits, mostly of 32.
llvm::IntegerType* flagType(Builder& b);

} // namespace lanediff::generators
