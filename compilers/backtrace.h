// The functions that a backtrace of LLVM's names.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <vector>

namespace lanediff {

/// The innermost frames below those that report the crash, without parameters or template
/// arguments. A frame that the build has no symbol for is empty.
std::vector<std::string> functionsIn(llvm::StringRef log);

/// The log without what says nothing of the bug: the plea for a report, and the frames that report
/// the crash, start the program or are lanediff's own.
std::string withLlvmFramesOnly(llvm::StringRef log);

} // namespace lanediff
