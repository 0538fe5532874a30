// A result in one line, for people.
#pragma once

#include "core/result.h"
#include "reports/text/failure.h"

namespace lanediff::reports {

/// Its failure with all that explains it. Of a pass, a remark or nothing.
std::string describe(const Result& result);

/// The same, and the arguments of the thread at fault, given those of each thread.
std::string describe(const Result& result, llvm::ArrayRef<std::string> argumentsByThread);

llvm::StringRef describe(Blame blame);

} // namespace lanediff::reports
