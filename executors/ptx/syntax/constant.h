// Literals and constant expressions (PTX ISA 4.5).
#pragma once

#include "executors/ptx/qualifiers.h"
#include "executors/ptx/syntax/lexer.h"

namespace lanediff::ptx {

struct Constant {
  /// Single is only ever a 0f literal.
  enum class Kind { Signed, Unsigned, Double, Single };

  Kind kind = Kind::Signed;
  u64 bits = 0;

  bool isInteger() const { return kind == Kind::Signed || kind == Kind::Unsigned; }
  /// The bits as an operand or initialiser of that type.
  u64 as(Type type) const;
};

Constant parseConstant(Lexer& lexer);
u64 parseInteger(Lexer& lexer);
/// One literal alone, for where `>` or `(` may follow.
u64 parseIntegerLiteral(Lexer& lexer);

} // namespace lanediff::ptx
