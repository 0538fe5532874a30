// Takes out of a tool's message what varies from one occurrence to the next.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace lanediff {

/// "N" for each number that stands alone, or numbers a register, a value or a node.
std::string withoutNumbers(llvm::StringRef text);

/// "T" for each type, since one gap in a backend shows for many.
std::string withoutTypes(llvm::StringRef text);

} // namespace lanediff
