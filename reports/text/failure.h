// A failure in one line, for people.
#pragma once

#include "core/failure.h"

namespace lanediff::reports {

std::string describe(const Failure& failure);
std::string describe(const StaleRead& read);
/// Of a cause that is one of ordering.
llvm::StringRef ruleOf(StaleRead::Cause cause);
std::string describe(const std::vector<ExpectedFloat>& options);
std::string describe(const ExpectedOfAtomics& expected);

/// What the failing tool printed, with the backtrace if there is one.
std::string logOf(const std::optional<Failure>& failure);

} // namespace lanediff::reports
