// Which operations a kernel has, and on what.
#pragma once

#include <llvm/IR/Module.h>

#include <set>

namespace lanediff::campaign {

/// Pairs such as ("udiv", "i64") and ("fshl", "vector").
std::set<std::pair<std::string, std::string>> exercisedBy(const llvm::Module& module);

} // namespace lanediff::campaign
