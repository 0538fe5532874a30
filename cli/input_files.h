// Users' IR files. LLVM's readers abort or overflow the stack on some malformed input, so a worker
// reads each first.
#pragma once

#include "core/case.h"
#include "formats/case_file.h"

namespace lanediff::cli {

/// `kernel` is for a header that names none.
llvm::Expected<CaseFile> readSafely(llvm::StringRef path, llvm::StringRef kernel = "");

/// Each path that is a folder stands for the .ll and .bc files under it, but for those in `except`.
llvm::Expected<std::vector<std::string>> irFilesIn(llvm::ArrayRef<std::string> paths,
                                                   llvm::StringRef except);

/// It need define no function, and any header in it is ignored.
llvm::Expected<CaseFile> readLibrary(llvm::StringRef path);

} // namespace lanediff::cli
