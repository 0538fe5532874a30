// What a reduced case is about, in the words of the IR.
#pragma once

#include "triage/driver.h"

namespace lanediff::reports {

/// Such as "`sdiv i32` of `sext i16 to i32` in a loop": the few operations that say most.
std::string subjectOf(const triage::Diagnosis& diagnosis);

} // namespace lanediff::reports
