// Looks at the IR after each pass, for the pass that spoils it.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

/// A pass, with the IR before it and after it.
struct IrChange {
  Stage stage;
  std::string before, after;
};

struct IrHistory {
  /// The IR before this pass forbids the failure, and the IR after it has the failure.
  std::optional<IrChange> guilty;
  /// The IR after this one is undefined. So is much lowered IR that the processor runs as meant.
  std::optional<IrChange> suspect;
  /// Whether the IR that is selected still forbids the failure.
  bool isRightToTheEnd = false;
  /// The passes that change the IR, and after which it is not known to be right.
  std::set<std::string> unchecked;
};

/// Of a defined case whose code fails as it runs. Absent if the reference can run none of it.
std::optional<IrHistory> runAfterEachPass(Reproducer& reproducer, const Observation& failure);

/// The first pass that leaves IR which the verifier rejects.
std::optional<Stage> verifyAfterEachPass(Reproducer& reproducer, const Observation& failure);

} // namespace lanediff::triage
