// Reads the files of `fuzz --from`.
#pragma once

#include "compilers/libraries.h"
#include "generators/mutation/original.h"

namespace lanediff::cli {

/// Says on standard error which functions it leaves out, and why. `targets` may be none.
llvm::Expected<std::vector<generators::Original>> readOriginals(llvm::ArrayRef<std::string> paths,
                                                                llvm::StringRef campaignFolder,
                                                                llvm::ArrayRef<Target> targets,
                                                                llvm::ArrayRef<Library> libraries);

} // namespace lanediff::cli
