// Another LLVM, driven through its opt and llc.
#pragma once

#include "compilers/compilation.h"
#include "core/configuration.h"
#include "process/subprocess.h"

namespace lanediff {

/// An AMDGPU object comes back unlinked, unless the installation `hasLinker`. An error means that
/// the tools cannot start, or fail on every input.
llvm::Expected<Compilation> compileOutside(llvm::StringRef ir, const Configuration& configuration,
                                           PassLimit passLimit, const process::Limits& limits,
                                           process::Start start);

std::string logOutside(llvm::StringRef ir, const Configuration& configuration,
                       const process::Limits& limits, process::Start start);

std::optional<std::string> assemblyOutside(llvm::StringRef ir, const Configuration& configuration,
                                           const process::Limits& limits);

std::optional<std::string> optimizeOutside(llvm::StringRef ir, const Configuration& configuration,
                                           const process::Limits& limits);

} // namespace lanediff
