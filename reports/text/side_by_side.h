// Two listings in two columns.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace lanediff::reports {

/// Equal lines stand beside each other. The others have `|`, `<` or `>` between them, as in sdiff.
std::string sideBySide(llvm::StringRef left, llvm::StringRef right);

} // namespace lanediff::reports
