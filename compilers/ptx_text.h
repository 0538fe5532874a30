// What can be read off PTX as LLVM lays it out, one statement a line, without parsing it.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace lanediff {

/// Up to the end of the `.address_size` line; empty if there is none.
llvm::StringRef ptxHeaderOf(llvm::StringRef ptx);

/// Adds a module to one with the same header. Its functions and variables get names of their own.
void appendModule(std::string& joined, llvm::StringRef ptx, size_t number);

/// What `appendModule` makes of a symbol.
std::string joinedName(llvm::StringRef symbol, size_t number);

} // namespace lanediff
