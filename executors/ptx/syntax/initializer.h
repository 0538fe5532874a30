// The initial contents of .global and .const variables (PTX ISA 5.4.4).
#pragma once

#include "executors/ptx/syntax/scopes.h"

namespace lanediff::ptx {

/// Reads what follows the `=`, and fills in the contents, and the size if it was left out.
void parseInitializer(Lexer& lexer, const Scopes& scopes, const Declaration& declaration,
                      Variable& variable);

} // namespace lanediff::ptx
