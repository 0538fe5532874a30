// The LLVM that lanediff is linked with, driven as `opt | llc` would be.
#pragma once

#include "compilers/compilation.h"
#include "core/configuration.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace lanediff {

/// It lasts as long as the process.
llvm::TargetMachine& machineFor(const Configuration& configuration,
                                const std::string& features = "");

/// Compiles in the calling process, which dies if LLVM does. `Compiler` is the safe way in.
/// An AMDGPU object comes back unlinked.
Compilation compileInProcess(llvm::StringRef ir, const Configuration& configuration,
                             PassLimit passLimit, Activity activity = Activity::Ignored);

/// Builds the configuration's tables in the calling process, so that the workers that it forks
/// from now on need not. Reducing a crash takes a new one for each step.
void warmUp(const Configuration& configuration);

std::optional<std::string> optimizeInProcess(llvm::StringRef ir,
                                             const Configuration& configuration);

/// What llc would print. The module needs no data layout.
std::optional<std::string> assemblyInProcess(llvm::StringRef ir,
                                             const Configuration& configuration);

/// Says why opt would not take the configuration's pipeline.
llvm::Error checkPipeline(const Configuration& configuration);

} // namespace lanediff
