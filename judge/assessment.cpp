#include "judge/assessment.h"

#include "core/elements.h"
#include "oracles/comparison.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {
namespace {

Verdict verdictOf(Execution::Ending ending) {
  switch (ending) {
  case Execution::Ending::Finished: return Verdict::Pass;
  case Execution::Ending::Fault:
  case Execution::Ending::OutOfSteps: return Verdict::WrongCode;
  case Execution::Ending::InvalidCode: return Verdict::InvalidCode;
  case Execution::Ending::Unsupported: return Verdict::Unsupported;
  }
  llvm_unreachable("unknown ending");
}

Result judgeWith(const Execution& execution, function_ref<Comparison()> compareBuffers) {
  Result judgement{.verdict = verdictOf(execution.ending),
                   .detail = execution.detail,
                   .opcodes = execution.opcodes};
  if (execution.ending == Execution::Ending::Finished) {
    Comparison comparison = compareBuffers();
    judgement.writtenBits = comparison.writtenBits;
    judgement.comparedBits = comparison.comparedBits;
    if (comparison.mismatch) {
      judgement.verdict = Verdict::WrongCode;
      judgement.detail = comparison.mismatch->message;
    } else if (comparison.comparedBits == 0) {
      judgement.detail = "it ran to its end, but there is no output bit to compare";
    }
  }
  if (judgement.verdict == Verdict::WrongCode && !execution.staleReads.empty())
    judgement.detail += "; stale data: " + join(execution.staleReads, "; ");
  return judgement;
}

bool isSame(ElementType type, uint64_t expected, uint64_t actual) {
  auto isNaN = [&](uint64_t bits) {
    return semanticsOf(type) && APFloat(*semanticsOf(type), APInt(8 * sizeOf(type), bits)).isNaN();
  };
  return expected == actual || (isNaN(expected) && isNaN(actual));
}

Comparison compareWithExpects(ArrayRef<Bytes> buffers, const Launch& launch) {
  Comparison comparison;
  for (const auto& [index, arg] : enumerate(launch.args)) {
    const auto* buffer = std::get_if<Buffer>(&arg);
    if (!buffer || !buffer->expect || buffers[index].empty()) continue;
    comparison.writtenBits = comparison.comparedBits += 8 * buffer->size();
    for (uint64_t element = 0; element < buffer->count && !comparison.mismatch; ++element) {
      uint64_t expected = elementAt(*buffer->expect, element, sizeOf(buffer->type));
      uint64_t actual = elementAt(buffers[index], element, sizeOf(buffer->type));
      if (!isSame(buffer->type, expected, actual))
        comparison.mismatch = {unsigned(index), element,
                               formatv("buffer {0}, element {1}: expected {2:x}, got {3:x}", index,
                                       element, expected, actual)};
    }
  }
  return comparison;
}

} // namespace

Result judgeExecution(const Execution& execution, const PreparedCase& prepared) {
  return judgeWith(execution, [&] {
    return compare(prepared.reference.expectation, execution.buffers, prepared.kernel(),
                   prepared.launch);
  });
}

Result judgeExecution(const Execution& execution, const Launch& launch) {
  return judgeWith(execution, [&] { return compareWithExpects(execution.buffers, launch); });
}

} // namespace lanediff
