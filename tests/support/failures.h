// Failures in the forms that tables of expectations can hold.
#pragma once

#include "reports/text/failure.h"

namespace lanediff::test {

/// Finished, or the kind of failure, in the order of `Failure`.
enum class Ending {
  Finished,
  WrongValue,
  Fault,
  Hang,
  WeakOrdering,
  CompilerDeath,
  CompilerHang,
  RejectedCode,
  Undefined,
  Unsupported,
};
static_assert(std::variant_size_v<Failure> == size_t(Ending::Unsupported));

/// These take anything that has a `failure`: a compilation, an execution, a result.
Ending endingOf(const auto& run) {
  return run.failure ? Ending(run.failure->index() + 1) : Ending::Finished;
}

std::string detailOf(const auto& run) { return run.failure ? reports::describe(*run.failure) : ""; }

std::vector<std::string> staleReadsOf(const auto& run) {
  std::vector<std::string> lines;
  lines.reserve(run.staleReads.size());
  for (const StaleRead& read : run.staleReads) lines.push_back(reports::describe(read));
  return lines;
}

} // namespace lanediff::test
