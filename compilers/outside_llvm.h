// Another LLVM, driven through its opt and llc.
#pragma once

#include "compilers/compilation.h"
#include "compilers/options.h"
#include "core/configuration.h"

namespace lanediff {

/// `options.outside` is set. An AMDGPU object comes back unlinked.
Compilation compileOutside(const CompilerOptions& options, llvm::StringRef ir,
                           const Configuration& configuration, PassLimit passLimit);

std::optional<std::string> optimizeOutside(const CompilerOptions& options, llvm::StringRef ir,
                                           const Configuration& configuration);

} // namespace lanediff
