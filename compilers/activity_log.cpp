#include "compilers/activity_log.h"

#include "compilers/edges.h"
#include "core/random.h"

#include <llvm/IR/Analysis.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr StringLiteral sizeRemarks = "size-info";

/// The other analyses would describe every kernel alike.
struct RemarkFilter : DiagnosticHandler {
  bool isAnalysisRemarkEnabled(StringRef pass) const override { return pass == sizeRemarks; }
  bool isMissedOptRemarkEnabled(StringRef) const override { return true; }
  bool isPassedOptRemarkEnabled(StringRef) const override { return true; }
  bool isAnyRemarkEnabled() const override { return true; }
};

StringRef valueIn(const DiagnosticInfoOptimizationBase& remark, StringRef key) {
  for (const DiagnosticInfoOptimizationBase::Argument& argument : remark.getArgs())
    if (argument.Key == key) return argument.Val;
  return {};
}

} // namespace

void ActivityLog::askForRemarks(LLVMContext& context) {
  context.setDiagnosticHandler(std::make_unique<RemarkFilter>());
}

void ActivityLog::watch(PassInstrumentationCallbacks& callbacks) {
  callbacks.registerAfterPassCallback(
      [this](StringRef pass, const Any&, const PreservedAnalyses& preserved) {
        if (!preserved.areAllPreserved()) noteChange(pass, 0);
      });
}

void ActivityLog::note(const DiagnosticInfoOptimizationBase& remark) {
  if (int64_t growth = 0;
      remark.getPassName() == sizeRemarks && !valueIn(remark, "Delta").getAsInteger(10, growth))
    noteChange(valueIn(remark, "Pass"), growth);
  else if (remark.isEnabled())
    add(xxh3_64bits(remark.getPassName()) + remark.getKind(), xxh3_64bits(remark.getRemarkName()));
}

/// By the order of its size, and by the pass that changed the code last.
void ActivityLog::noteChange(StringRef pass, int64_t growth) {
  uint64_t name = xxh3_64bits(pass);
  add(name, 2 * bit_width(uint64_t(std::abs(growth))) + (growth < 0));
  add(name, std::exchange(lastChange, name));
}

void ActivityLog::add(uint64_t one, uint64_t other) {
  features.insert(uint32_t(Random(one, other).next()));
}

std::vector<uint32_t> ActivityLog::takeFeatures() {
  for (uint32_t edge : takeEdges()) add(0, edge);
  SmallVector<uint64_t, 0> all = features.takeVector();
  return {all.begin(), all.end()};
}

} // namespace lanediff
