// An instruction's operands as written, before their names are looked up (PTX ISA 6).
#pragma once

#include "executors/ptx/syntax/constant.h"

#include <llvm/ADT/SmallVector.h>

namespace lanediff::ptx {

/// `7`, `%r1`, `!%p1`, `-%r1`, `table+8` or `table[2]`.
struct Term {
  /// Empty for a constant.
  llvm::StringRef name;
  /// With a name: the offset or the subscript.
  Constant constant;
  bool negated = false, minus = false, subscripted = false;
};

struct WrittenOperand {
  enum class Shape {
    Scalar,
    /// `p|q`
    Pair,
    /// `[a+4]`
    Address,
    /// `{a, b}`
    Vector,
    /// `(a, b)`, in a call
    List,
  };

  Shape shape = Shape::Scalar;
  llvm::SmallVector<Term, 2> terms;
};

using WrittenOperands = llvm::SmallVector<WrittenOperand, 5>;

/// In a call, parentheses enclose lists; anywhere else, constant expressions.
enum class Parentheses { Expression, List };

Term parseTerm(Lexer& lexer);
/// Reads up to the semicolon, and leaves it.
WrittenOperands parseOperands(Lexer& lexer, Parentheses parentheses);

} // namespace lanediff::ptx
