// The unusual things in a reduced kernel that explain its failure better than its operations do.
#pragma once

#include <llvm/IR/Function.h>

#include <optional>

namespace lanediff::triage {

/// As coarse as the cases that a backend's type legalisation tells apart. An aggregate counts as
/// its oddest member, if it has an odd one.
std::string kindOf(const llvm::Type* type);

/// Such as "call with packed vector" or "initializer with address".
std::optional<std::string> unusualTypeIn(const llvm::Function& kernel);

} // namespace lanediff::triage
