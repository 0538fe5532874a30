#include "executors/ptx/syntax/lexer.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/StringExtras.h>

namespace lanediff::ptx {
namespace {

using llvm::StringRef;

/// The manual's `followsym`.
bool follows(char c) { return llvm::isAlnum(c) || c == '_' || c == '$'; }

char charAt(StringRef text, size_t index) { return index < text.size() ? text[index] : '\0'; }

/// The end of the name whose first character is at `start`.
size_t endOfName(StringRef text, size_t start) {
  size_t end = start + 1;
  while (follows(charAt(text, end))) ++end;
  return end;
}

size_t endOfDottedPart(StringRef text, size_t start) {
  size_t end = endOfName(text, start);
  while (text.substr(end).starts_with("::")) end = endOfName(text, end + 1);
  return end;
}

size_t endOfNumber(StringRef text) {
  size_t end = endOfName(text, 0);
  if (text[0] == '0' && StringRef("xXfFdD").contains(charAt(text, 1))) return end;
  if (charAt(text, end) == '.') end = endOfName(text, end);
  bool signedExponent =
      llvm::toLower(text[end - 1]) == 'e' && (charAt(text, end) == '+' || charAt(text, end) == '-');
  return signedExponent ? endOfName(text, end) : end;
}

size_t endOfString(StringRef text) {
  size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

std::pair<Token::Kind, size_t> scan(StringRef text) {
  using enum Token::Kind;
  if (text.empty() || text[0] == '\0') return {End, 0};
  char first = text[0], second = charAt(text, 1);
  if (llvm::isDigit(first) || (first == '.' && llvm::isDigit(second)))
    return {Number, endOfNumber(text)};
  if (follows(first) || (first == '%' && follows(second))) {
    size_t end = endOfName(text, 0);
    while (charAt(text, end) == '.') end = endOfDottedPart(text, end);
    return {Word, end};
  }
  if (first == '.') return {Directive, endOfDottedPart(text, 0)};
  if (first == '"') return {String, endOfString(text)};
  bool doubled = second == first && StringRef("<>&|").contains(first);
  bool comparison = second == '=' && StringRef("<>=!").contains(first);
  return {Punctuation, doubled || comparison ? 2 : 1};
}

} // namespace

void Lexer::skipBlanks() {
  while (!rest.empty()) {
    if (llvm::isSpace(rest[0])) {
      line += rest[0] == '\n';
      rest = rest.drop_front();
    } else if (rest.starts_with("//")) {
      rest = rest.substr(rest.find('\n'));
    } else if (rest.consume_front("/*")) {
      auto [comment, after] = rest.split("*/");
      line += comment.count('\n');
      rest = after;
    } else {
      break;
    }
  }
}

Token Lexer::take() {
  skipBlanks();
  auto [kind, length] = scan(rest);
  Token taken = std::exchange(next, {kind, rest.take_front(length), line});
  rest = rest.substr(length);
  return taken;
}

void Lexer::expect(StringRef text) {
  if (!accept(text)) unexpected();
}

StringRef Lexer::expect(Token::Kind kind) {
  if (!at(kind)) unexpected();
  return take().text;
}

void Lexer::skipPast(StringRef text) {
  while (!at(text) && !at(Token::Kind::End)) take();
  expect(text);
}

void Lexer::unexpected() const {
  if (at(Token::Kind::End)) emulation::invalidCode("the text ends inside a statement");
  std::string shown;
  llvm::raw_string_ostream stream(shown);
  llvm::printEscapedString(next.text.take_front(40), stream);
  emulation::unsupported("cannot read the PTX at `" + shown + "`");
}

void checkNesting(size_t depth) {
  constexpr size_t deepest = 200;
  if (depth > deepest) emulation::unsupported("nesting deeper than " + llvm::Twine(deepest));
}

} // namespace lanediff::ptx
