#include "judge/assessment.h"

#include "core/elements.h"
#include "oracles/comparison.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {
namespace {

Result judgeWith(const Execution& execution, function_ref<Comparison()> compareBuffers) {
  Result result{.failure = execution.failure, .opcodes = execution.opcodes};
  if (!execution.failure) {
    Comparison comparison = compareBuffers();
    result.writtenBits = comparison.writtenBits;
    result.comparedBits = comparison.comparedBits;
    if (comparison.mismatch) result.failure = std::move(*comparison.mismatch);
  }
  if (result.verdict() == Verdict::WrongCode) result.staleReads = execution.staleReads;
  return result;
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
        comparison.mismatch = {.argument = unsigned(index),
                               .element = element,
                               .size = sizeOf(buffer->type),
                               .expected = ExpectedBits{expected},
                               .actual = actual};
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

Result resultOfPtxas(Failure objection) {
  Result result{std::move(objection)};
  if (failureAs<CompilerDeath>(result.failure)) result.blame = Blame::Driver;
  return result;
}

} // namespace lanediff
