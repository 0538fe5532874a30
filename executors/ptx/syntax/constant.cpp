#include "executors/ptx/syntax/constant.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/StringSwitch.h>

#include <bit>

namespace lanediff::ptx {
namespace {

using emulation::unsupported;
using llvm::StringRef;
using enum Constant::Kind;

Constant truth(bool value) { return {Signed, value}; }
Constant real(double value) { return {Double, std::bit_cast<u64>(value)}; }

u64 integerOf(Constant constant) {
  if (!constant.isInteger()) unsupported("a floating-point constant where an integer is needed");
  return constant.bits;
}

Constant parseLiteral(Lexer& lexer) {
  if (lexer.accept("WARP_SZ")) return {Signed, 32};
  if (!lexer.at(Token::Kind::Number)) lexer.unexpected();
  StringRef text = lexer.peek().text;
  Constant literal;
  bool malformed = false;
  if (text.consume_front_insensitive("0f")) {
    literal.kind = Single;
    malformed = text.size() != 8 || text.getAsInteger(16, literal.bits);
  } else if (text.consume_front_insensitive("0d")) {
    literal.kind = Double;
    malformed = text.size() != 16 || text.getAsInteger(16, literal.bits);
  } else if (!text.starts_with_insensitive("0x") && text.find_first_of(".eE") != StringRef::npos) {
    std::string terminated = text.str();
    char* end = nullptr;
    literal = real(std::strtod(terminated.c_str(), &end));
    malformed = *end != '\0';
  } else {
    bool suffixed = text.consume_back("U");
    malformed = text.getAsInteger(/*Radix=*/0, literal.bits);
    literal.kind = suffixed || s64(literal.bits) < 0 ? Unsigned : Signed;
  }
  if (malformed) lexer.unexpected();
  lexer.take();
  return literal;
}

/// 0 for anything but a binary operator.
int precedenceOf(StringRef op) {
  return llvm::StringSwitch<int>(op)
      .Cases({"*", "/", "%"}, 10)
      .Cases({"+", "-"}, 9)
      .Cases({"<<", ">>"}, 8)
      .Cases({"<", ">", "<=", ">="}, 7)
      .Cases({"==", "!="}, 6)
      .Case("&", 5)
      .Case("^", 4)
      .Case("|", 3)
      .Case("&&", 2)
      .Case("||", 1)
      .Default(0);
}

template <class T> std::optional<Constant> compare(StringRef op, T a, T b) {
  if (op == "<") return truth(a < b);
  if (op == ">") return truth(a > b);
  if (op == "<=") return truth(a <= b);
  if (op == ">=") return truth(a >= b);
  if (op == "==") return truth(a == b);
  if (op == "!=") return truth(a != b);
  return std::nullopt;
}

Constant applyToReals(StringRef op, double a, double b) {
  if (std::optional<Constant> result = compare(op, a, b)) return *result;
  if (op == "+") return real(a + b);
  if (op == "-") return real(a - b);
  if (op == "*") return real(a * b);
  if (op == "/") return real(a / b);
  unsupported("`" + op + "` on floating-point constants");
}

Constant::Kind commonKind(Constant a, Constant b) { return a.kind == Signed ? b.kind : a.kind; }

/// PTX ISA 4.5.5 and 4.5.6.
Constant apply(StringRef op, Constant left, Constant right) {
  if (left.kind == Double && right.kind == Double)
    return applyToReals(op, std::bit_cast<double>(left.bits), std::bit_cast<double>(right.bits));
  u64 a = integerOf(left), b = integerOf(right);
  Constant::Kind kind = commonKind(left, right);
  if (auto result = kind == Signed ? compare<s64>(op, a, b) : compare(op, a, b)) return *result;
  if (op == "&&") return truth(a && b);
  if (op == "||") return truth(a || b);
  if (op == "+") return {kind, a + b};
  if (op == "-") return {kind, a - b};
  if (op == "*") return {kind, a * b};
  if (op == "&") return {kind, a & b};
  if (op == "|") return {kind, a | b};
  if (op == "^") return {kind, a ^ b};
  if (op == "<<" || op == ">>") {
    if (b >= 64) unsupported("a constant shifted by 64 or more");
    if (op == "<<") return {left.kind, a << b};
    return {left.kind, left.kind == Signed ? u64(s64(a) >> b) : a >> b};
  }
  if (b == 0) unsupported("a constant divided by zero");
  if (op == "%") return {Unsigned, a % b};
  return {kind, kind == Signed ? u64(s128(s64(a)) / s64(b)) : a / b};
}

Constant parseConditional(Lexer& lexer, size_t depth);

Constant parseUnary(Lexer& lexer, size_t depth) {
  checkNesting(++depth);
  if (!lexer.at(Token::Kind::Punctuation)) return parseLiteral(lexer);
  if (lexer.accept("+")) return parseUnary(lexer, depth);
  if (lexer.accept("!")) return truth(integerOf(parseUnary(lexer, depth)) == 0);
  if (lexer.accept("~")) return {Unsigned, ~integerOf(parseUnary(lexer, depth))};
  if (lexer.accept("-")) {
    Constant a = parseUnary(lexer, depth);
    return {a.kind, a.kind == Double ? ieee::binary64.negate(a.bits) : -integerOf(a)};
  }
  lexer.expect("(");
  if (lexer.at(".s64") || lexer.at(".u64")) {
    Constant::Kind kind = lexer.take().text == ".s64" ? Signed : Unsigned;
    lexer.expect(")");
    return {kind, integerOf(parseUnary(lexer, depth))};
  }
  Constant inner = parseConditional(lexer, depth);
  lexer.expect(")");
  return inner;
}

Constant parseBinary(Lexer& lexer, int above, size_t depth) {
  Constant left = parseUnary(lexer, depth);
  while (precedenceOf(lexer.peek().text) > above) {
    StringRef op = lexer.take().text;
    left = apply(op, left, parseBinary(lexer, precedenceOf(op), depth));
  }
  return left;
}

Constant parseConditional(Lexer& lexer, size_t depth) {
  Constant condition = parseBinary(lexer, 0, depth);
  if (!lexer.accept("?")) return condition;
  Constant a = parseConditional(lexer, depth + 1);
  lexer.expect(":");
  Constant b = parseConditional(lexer, depth + 1);
  Constant chosen = integerOf(condition) ? a : b;
  if (a.isInteger() && b.isInteger()) chosen.kind = commonKind(a, b);
  return chosen;
}

} // namespace

u64 Constant::as(Type type) const {
  if (type == Type::predicate()) return integerOf(*this) != 0;
  if (isInteger() && type.isFloat()) unsupported("an integer constant of a floating-point type");
  // ptxas converts a double only to 32 bits. To any other width it cuts or pads the bits.
  bool narrows = kind == Double && type.width() == 32;
  return narrows ? ieee::convert(ieee::binary32, ieee::binary64, bits) : bits;
}

Constant parseConstant(Lexer& lexer) { return parseConditional(lexer, 0); }

u64 parseInteger(Lexer& lexer) { return integerOf(parseConstant(lexer)); }

u64 parseIntegerLiteral(Lexer& lexer) { return integerOf(parseLiteral(lexer)); }

} // namespace lanediff::ptx
