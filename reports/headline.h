// The title of a report and its first sentences. Code in them is between backticks.
#pragma once

#include "triage/driver.h"

namespace lanediff::reports {

struct Headline {
  std::string title, summary;
};

/// Of one that was reduced and analysed.
Headline headlineOf(const triage::Diagnosis& diagnosis);
Headline headlineOf(const triage::Observation& unreduced);

} // namespace lanediff::reports
