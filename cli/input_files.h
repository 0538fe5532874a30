// Users' IR files. LLVM's readers abort or overflow the stack on some malformed input, so a worker
// reads each first.
#pragma once

#include "kernel/case.h"

namespace lanediff::cli {

/// `kernel` is for a header that names none.
llvm::Expected<Case> readSafely(llvm::StringRef path, llvm::StringRef kernel = "");

/// It need define no function, and any header in it is ignored.
llvm::Expected<Case> readLibrary(llvm::StringRef path);

} // namespace lanediff::cli
