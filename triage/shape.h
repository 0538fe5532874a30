// What kinds of operation a reduced kernel is made of.
#pragma once

#include "triage/specimen.h"

#include <set>

namespace lanediff::triage {

/// Constants, widths, signs of comparisons and the order of operands are left out, and so is what
/// only narrows or repacks a value, unless the kernel has nothing else.
std::set<std::string> shapeOf(const Specimen& specimen);

} // namespace lanediff::triage
