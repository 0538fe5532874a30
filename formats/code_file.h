// Emitted code that comes from a file rather than from our compilers.
#pragma once

#include "core/target.h"

namespace lanediff {

/// An ELF file is taken for a code object, anything else for PTX.
llvm::Expected<Code> readCode(llvm::StringRef path);

/// A code object does not say.
bool declaresDynamicShared(const Code& code);

/// The processor that the code says it is for.
llvm::Expected<Target> targetOf(const Code& code);

} // namespace lanediff
