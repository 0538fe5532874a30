// What a stock LLVM tells of its own work on a kernel, as features that can guide a campaign.
#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/PassInstrumentation.h>

namespace lanediff {

/// It must outlive the passes that it watches.
class ActivityLog {
public:
  /// Has the context's passes make remarks, also on each change in the size of the code. They go to
  /// its diagnostic callback, which must be set after this.
  static void askForRemarks(llvm::LLVMContext& context);
  /// For the middle end, whose passes say whether they have changed anything.
  void watch(llvm::PassInstrumentationCallbacks& callbacks);
  void note(const llvm::DiagnosticInfoOptimizationBase& remark);

  /// Each once, with the edges that an instrumented LLVM has taken.
  std::vector<uint32_t> takeFeatures();

private:
  void noteChange(llvm::StringRef pass, int64_t growth);
  void add(uint64_t one, uint64_t other);

  llvm::SetVector<uint64_t> features;
  uint64_t lastChange = 0;
};

} // namespace lanediff
