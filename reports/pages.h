// The pages of a campaign. They are static, and need nothing from the network.
#pragma once

#include "core/finding.h"
#include "core/summary.h"

namespace lanediff::reports {

std::string indexPage(const Summary& summary);
std::string findingPage(const FindingFiles& files);
/// A test case for each finding and each failure that waits to be reduced: failed if it is new,
/// skipped if it is known. Work that was not done is an error.
std::string junit(const Summary& summary);

} // namespace lanediff::reports
