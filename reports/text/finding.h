// What findings are called.
#pragma once

#include "core/finding.h"

namespace lanediff::reports {

/// The same text for equal signatures, in any build.
std::string describe(const Signature& signature);

llvm::StringRef describe(Evidence evidence);

/// The guilty pass and how it was found, as a phrase.
std::string describePass(const Finding& finding);

/// For a bug report: of a reduced failure, and of one that is not.
std::string titleOf(const Signature& signature);
std::string titleOf(Backend backend, const Failure& failure);

} // namespace lanediff::reports
