// A failing case's assembly beside that of the compilations which get it right.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

struct Contrast {
  /// As the oldest LLVM that passes the case reads it, if that changes nothing for the failing one.
  std::string ir;
  /// Empty if the compiler prints none.
  std::string wrong;
  /// From other releases, and from other levels, pipelines and switches on the same processor.
  std::vector<std::string> right;
};

Contrast contrastOf(Judge& judge, const Observation& failure, const Analysis& analysis);

} // namespace lanediff::triage
