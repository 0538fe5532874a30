// The syntax of variable and parameter declarations (PTX ISA 5.4).
#pragma once

#include "executors/ptx/qualifiers.h"
#include "executors/ptx/syntax/lexer.h"

#include <llvm/ADT/SmallVector.h>

namespace lanediff::ptx {

struct Declaration {
  /// No variable may be larger.
  static constexpr u64 largest = u64{1} << 28;

  /// None for a register.
  std::optional<Space> space;
  Type type;
  unsigned vector = 1;
  u64 alignment = 1;
  bool external = false;

  llvm::StringRef name;
  /// The 100 of `%r<100>`.
  std::optional<u64> family;
  /// The first is 0 where it was left out.
  llvm::SmallVector<u64, 2> dimensions;

  /// In bytes, of a part that `depth` subscripts select.
  u64 size(size_t depth = 0) const;
};

/// Whether a state space, and so a declaration, comes next.
bool atDeclaration(const Lexer& lexer);
/// Reads from the state space to the type.
Declaration parseSpecifiers(Lexer& lexer);
/// Reads a name and its dimensions.
Declaration parseDeclarator(Lexer& lexer, Declaration specifiers);
/// Reads a name that is being declared.
llvm::StringRef parseNewName(Lexer& lexer);
/// Skips `.attribute(...)`, if it comes next.
bool skipAttribute(Lexer& lexer);

} // namespace lanediff::ptx
