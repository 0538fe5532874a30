#include "reports/text/trace.h"

#include <llvm/Support/Format.h>

using namespace llvm;

namespace lanediff::reports {

std::string describeResult(const TraceStep& step) {
  return step.expected ? step.result + " <- should be " + *step.expected : step.result;
}

std::string describeTrace(ArrayRef<TraceStep> trace, unsigned indent) {
  // One long entry should not push all the others out of sight.
  constexpr size_t widestInstruction = 56, widestResult = 36;
  size_t instructions = 0, results = 0;
  for (const TraceStep& step : trace) {
    instructions = std::clamp(step.instruction.size(), instructions, widestInstruction);
    results = std::clamp(describeResult(step).size(), results, widestResult);
  }
  std::string text;
  StringRef previous;
  for (const TraceStep& step : trace) {
    std::string line;
    raw_string_ostream out(line);
    out.indent(indent) << left_justify(step.instruction, instructions) << "  "
                       << left_justify(describeResult(step), results);
    if (!step.source.empty()) out << "  ; " << (step.source == previous ? "the same" : step.source);
    previous = step.source;
    text += StringRef(line).rtrim().str() + '\n';
  }
  return text;
}

TraceStep noticeOfCut() { return {"(cut: copies, repeats or earlier steps are left out)"}; }

std::string inThread(StringRef instruction, const ThreadId& thread) {
  return "[" + thread.name() + "] " + instruction.str();
}

} // namespace lanediff::reports
