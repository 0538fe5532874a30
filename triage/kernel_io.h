// Tells the instructions that only fetch inputs and deliver outputs from those that compute.
#pragma once

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/IR/Instructions.h>

namespace lanediff::triage {

/// Integers, floats and vectors of them.
bool isNumeric(const llvm::Type* type);
unsigned lanesOf(const llvm::Type* type);
/// What a numeric value is kept in: LangRef defines no load of an i33 from a launch's bytes.
llvm::Type* storageFor(llvm::Type* type);
/// In bytes, a power of two.
uint64_t strideOf(llvm::Type* type);

/// Whether it is i32, i64, float or double. Other parameters are a subject of their own.
bool isPlainParameter(const llvm::Type* type);
/// One of those, or a buffer.
bool isPlain(const llvm::Argument& parameter);

/// Whether it is arithmetic on nothing but constants.
bool isFoldable(const llvm::Instruction& instruction);

/// NotAtomic for what is not. Of a cmpxchg, the ordering on success.
llvm::AtomicOrdering orderingOf(const llvm::Instruction& instruction);

enum class LaunchQuery { None, Size, BlockId, ThreadId };
LaunchQuery launchQueryOf(const llvm::Value* value);

class KernelIO {
public:
  explicit KernelIO(const llvm::Function& kernel);

  bool contains(const llvm::Value* value) const { return all.contains(value); }
  /// Whether it is an affine function of the launch's ids and sizes.
  bool isIndex(const llvm::Value* value) const { return indices.contains(value); }
  /// A plain load from a buffer, or its truncation to a type that is not storable.
  bool isInput(const llvm::Value* value) const { return inputs.contains(value); }
  /// What a plain store to a buffer delivers; null for anything else.
  llvm::Value* deliveredBy(llvm::Instruction& instruction) const;

private:
  bool computesIndex(const llvm::Instruction& instruction) const;
  bool isSlot(const llvm::Value* pointer) const;
  bool isPlainAccess(const llvm::Instruction& access) const;

  llvm::SmallPtrSet<const llvm::Value*, 32> all, indices, inputs;
};

} // namespace lanediff::triage
