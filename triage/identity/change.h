// How the code of a regression differs from the baseline's.
#pragma once

#include "core/target.h"

#include <set>

namespace lanediff::triage {

/// Such as {"+sub", "-add"} or {"operands of shl"}, whatever the widths and however often it
/// occurs. Empty if the two differ in more than a few kinds of instruction.
std::set<std::string> changeBetween(const Code& baseline, const Code& tested);

} // namespace lanediff::triage
