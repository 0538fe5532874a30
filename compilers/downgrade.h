// Rewrites the linked LLVM's IR so that another version reads it with the same meaning.
#pragma once

#include "compilers/installation.h"

namespace lanediff {

/// Promises that the version cannot spell are dropped, which only makes the kernel more defined.
/// An error names an intrinsic that the version lacks, and would take for an external function.
llvm::Expected<std::string> downgrade(llvm::StringRef ir, const Installation& llvm);

/// What the tools are given: that text, or for a newer version its bitcode, which LLVM upgrades as
/// it reads. In text, an attribute that has been renamed is ignored without a word.
llvm::Expected<std::string> inputFor(const Installation& llvm, llvm::StringRef ir);

} // namespace lanediff
