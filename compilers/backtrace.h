// The functions that a backtrace of LLVM's names.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <vector>

namespace lanediff {

/// The innermost frames below those that report the crash, without parameters or template
/// arguments. A frame that the build has no symbol for is empty.
std::vector<std::string> functionsIn(llvm::StringRef log);

} // namespace lanediff
