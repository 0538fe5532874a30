// The LLVMs that a configuration can name, and what each of them has.
#pragma once

#include "compilers/installation.h"
#include "core/configuration.h"

namespace lanediff {

/// An error says why the folder cannot serve.
llvm::Expected<Toolchain> toolchainAt(llvm::StringRef bindir);

/// The linked LLVM and the installed ones, but for the version under test, each with its options.
std::vector<Toolchain> toolchainsBesides(const Toolchain& tested);

/// Null for the linked LLVM. Any other must have come from the two functions above.
const Installation* installationOf(const Toolchain& compiler);

/// Says why this LLVM cannot be tested on the target.
llvm::Error checkTarget(const Toolchain& compiler, const Target& target);

inline bool hasTarget(const Toolchain& compiler, const Target& target) {
  return !errorToBool(checkTarget(compiler, target));
}

/// Default targets, less those that this LLVM lacks, unless that leaves none.
std::vector<Target> compilableBy(const Toolchain& compiler, std::vector<Target> candidates);

} // namespace lanediff
