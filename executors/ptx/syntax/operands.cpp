#include "executors/ptx/syntax/operands.h"

namespace lanediff::ptx {
namespace {

using enum WrittenOperand::Shape;

bool atName(const Lexer& lexer) { return lexer.at(Token::Kind::Word) && !lexer.at("WARP_SZ"); }

void parseTerms(Lexer& lexer, llvm::StringRef closer, WrittenOperand& operand) {
  while (!lexer.accept(closer)) {
    if (!operand.terms.empty()) lexer.expect(",");
    operand.terms.push_back(parseTerm(lexer));
  }
}

void parseOperand(Lexer& lexer, Parentheses parentheses, WrittenOperand& operand) {
  if (lexer.accept("{")) {
    operand.shape = Vector;
    parseTerms(lexer, "}", operand);
  } else if (parentheses == Parentheses::List && lexer.accept("(")) {
    operand.shape = List;
    parseTerms(lexer, ")", operand);
  } else if (lexer.accept("[")) {
    operand.shape = Address;
    operand.terms.push_back(parseTerm(lexer));
    lexer.expect("]");
    lexer.accept(".unified");
  } else {
    operand.terms.push_back(parseTerm(lexer));
    if (!lexer.accept("|")) return;
    operand.shape = Pair;
    operand.terms.push_back(parseTerm(lexer));
  }
}

} // namespace

Term parseTerm(Lexer& lexer) {
  Term term;
  if (lexer.at("!") || lexer.at("-")) {
    Lexer ahead = lexer;
    bool& prefix = ahead.take().text == "!" ? term.negated : term.minus;
    prefix = atName(ahead);
    if (prefix) lexer = ahead;
  }
  if (!atName(lexer)) return {.constant = parseConstant(lexer)};
  term.name = lexer.take().text;
  if (lexer.accept("+")) {
    term.constant.bits = parseInteger(lexer);
  } else if (lexer.accept("[")) {
    term.subscripted = true;
    term.constant.bits = parseInteger(lexer);
    lexer.expect("]");
  }
  return term;
}

WrittenOperands parseOperands(Lexer& lexer, Parentheses parentheses) {
  WrittenOperands operands;
  while (!lexer.at(";")) {
    if (!operands.empty()) lexer.expect(",");
    parseOperand(lexer, parentheses, operands.emplace_back());
  }
  return operands;
}

} // namespace lanediff::ptx
