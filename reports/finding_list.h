// The list of findings on a campaign's page.
#pragma once

#include "reports/pages.h"

namespace lanediff::reports {

/// As HTML: its controls, its table and what the columns mean.
std::string findingList(const Summary& summary, const FolderState& folder);

} // namespace lanediff::reports
