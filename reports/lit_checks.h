// Chooses what a lit test looks for in the assembly of wrong code.
#pragma once

#include "triage/driver.h"

namespace lanediff::reports {

/// One of `absent` and `sequence` is set.
struct LitChecks {
  struct Line {
    std::string text;
    /// Whether it directly follows the one before it.
    bool isNext = false;
  };

  /// FileCheck's pattern for the guilty instruction, if right code is known to do without it.
  std::string absent;
  bool isBeforeKernel = false;
  /// Otherwise the lines that lead to the failure, which are wrong together.
  std::vector<Line> sequence;
};

LitChecks litChecksOf(const triage::Diagnosis& diagnosis);

} // namespace lanediff::reports
