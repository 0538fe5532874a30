// The users' kernels that a campaign mutates. Its folder keeps them, so that it continues without.
#pragma once

#include "generators/mutation/original.h"

namespace lanediff::campaign {

uint64_t hashOf(llvm::ArrayRef<generators::Original> originals);
llvm::Error writeOriginals(llvm::StringRef folder, llvm::ArrayRef<generators::Original> originals);
llvm::Expected<std::vector<generators::Original>> readOriginals(llvm::StringRef folder,
                                                                uint64_t hash);

} // namespace lanediff::campaign
