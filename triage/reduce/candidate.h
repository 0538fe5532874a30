// A copy of a case while it is being edited.
#pragma once

#include "core/case.h"
#include "triage/kernel_io.h"

#include <llvm/IR/IRBuilder.h>

namespace lanediff::triage {

/// A numeric value's lanes, for each thread in turn.
using Rows = std::vector<llvm::APInt>;

/// What the reference computes in a case's kernel. In a loop, that is the last value.
class ValueTable {
public:
  explicit ValueTable(const Case& testCase) : testCase(testCase) {}

  /// Parameters are counted first, then instructions. Null if the value is not known.
  const Rows* at(size_t position) const;

private:
  const Case& testCase;
  mutable std::optional<std::vector<Rows>> rows;
};

/// Where a wrong result showed, as far as that is known.
struct Focus {
  std::optional<unsigned> argument;
  std::optional<uint64_t> thread;
};

/// How an input reaches the kernel. Backends select other instructions for each.
enum class Source { Constant, Parameter, Uniform, Divergent };

/// An `expect` holds for one kernel, and not for what is made of it.
Launch withoutExpects(Launch launch);

/// Edits only redirect uses and mark what is to go, so those that were listed stay applicable.
class Candidate {
public:
  Candidate(const Case& base, const ValueTable& valueTable, Focus focus);

  llvm::Module& module() const { return *testCase.module; }
  llvm::Function& kernel() const { return testCase.kernel(); }
  Launch& launch() { return testCase.launch; }
  uint64_t threads() const { return testCase.threads(); }
  /// Those of the kernel first, then those of the functions it calls.
  std::vector<llvm::Instruction*> instructions() const;
  const Rows* recorded(const llvm::Value* value) const;

  /// A new input. Unless it is Divergent, it has the value of the thread in focus.
  llvm::Value* input(llvm::IRBuilder<>& builder, llvm::Type* type, const Rows& rows, Source source);
  /// Stores the value to a new buffer, where it is defined.
  void output(llvm::Value* value);
  /// The thread's number in the launch.
  llvm::Value* threadIndex();
  /// Just after the definition of an instruction or a parameter.
  static llvm::BasicBlock::iterator after(llvm::Value* value);
  /// What used it gets zero.
  void remove(llvm::Instruction* instruction) { doomed.emplace_back(instruction); }
  void remove(llvm::Argument* parameter) { dropped.insert(parameter); }

  /// Removes what is no longer used. The result may be invalid IR.
  Case finish() &&;

private:
  Case testCase;

public:
  const KernelIO io;
  const Focus focus;

private:
  llvm::Value* addParameter(llvm::Type* type, llvm::StringRef name, Argument argument);
  llvm::Value* addBuffer(llvm::StringRef name, llvm::Type* type, uint64_t rows, Bytes contents);
  llvm::Value* slot(llvm::IRBuilder<>& builder, llvm::Value* buffer, llvm::Type* type);

  const ValueTable& valueTable;
  llvm::DenseMap<const llvm::Value*, size_t> positions;
  std::vector<llvm::unique_value> added;
  std::vector<llvm::WeakVH> doomed;
  /// Dead code can be what a compiler fails on, so it stays until an edit removes it.
  std::vector<llvm::WeakVH> deadBefore;
  llvm::SmallPtrSet<llvm::Value*, 4> dropped;
  llvm::Value* index = nullptr;
  /// Earlier reads of the ids that `index` reads again.
  std::vector<std::pair<llvm::WeakVH, llvm::Value*>> twins;
};

} // namespace lanediff::triage
