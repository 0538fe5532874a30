// What can be read off PTX as LLVM lays it out, one statement a line, without parsing it.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace lanediff {

/// Up to the end of the `.address_size` line; empty if there is none.
llvm::StringRef ptxHeaderOf(llvm::StringRef ptx);

/// Adds the suffix to the functions and the variables at module scope.
std::string withSymbolsRenamed(llvm::StringRef ptx, llvm::StringRef suffix);

} // namespace lanediff
