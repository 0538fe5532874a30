#include "executors/ptx/syntax/declaration.h"

#include "executors/emulation/trap.h"
#include "executors/ptx/syntax/constant.h"

#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {
namespace {

using emulation::invalidCode;
using emulation::unsupported;

u64 parseAlignment(Lexer& lexer) {
  u64 alignment = parseIntegerLiteral(lexer);
  if (!llvm::isPowerOf2_64(alignment)) invalidCode("an alignment that is not a power of two");
  if (alignment > u64{1} << 23) unsupported("an alignment above 8 MiB");
  return alignment;
}

/// Different parts of LLVM declare the two, so the message says which it is.
Type parseType(Lexer& lexer, llvm::StringRef parameterOrVariable) {
  if (!lexer.at(Token::Kind::Directive)) lexer.unexpected();
  llvm::StringRef name = lexer.peek().text.drop_front();
  if (std::optional<Type> type = Type::parse(name)) {
    lexer.take();
    return *type;
  }
  unsigned width = 0;
  if (name.find_first_of("bus") == 0 && !name.drop_front().getAsInteger(10, width))
    invalidCode("a " + parameterOrVariable + " cannot have the type ." + name);
  lexer.unexpected();
}

/// What a pointer parameter points to does not change how it is passed.
void skipPointerAttribute(Lexer& lexer) {
  if (!lexer.accept(".ptr")) return;
  if (atDeclaration(lexer)) lexer.take();
  if (lexer.accept(".align")) parseIntegerLiteral(lexer);
}

} // namespace

u64 Declaration::size(size_t depth) const {
  u64 bytes = type.bytes() * vector;
  for (u64 extent : llvm::ArrayRef(dimensions).drop_front(std::min(depth, dimensions.size())))
    bytes = llvm::SaturatingMultiply(bytes, extent);
  if (bytes > largest) unsupported(name + " is larger than 256 MiB");
  return bytes;
}

bool atDeclaration(const Lexer& lexer) {
  return lexer.at(Token::Kind::Directive) &&
         (lexer.at(".reg") || parseSpace(lexer.peek().text.drop_front()));
}

bool skipAttribute(Lexer& lexer) {
  if (!lexer.accept(".attribute")) return false;
  lexer.expect("(");
  while (!lexer.accept(")")) {
    if (lexer.at(Token::Kind::End)) lexer.unexpected();
    if (lexer.take().text == "(") lexer.skipPast(")");
  }
  return true;
}

Declaration parseSpecifiers(Lexer& lexer) {
  if (!atDeclaration(lexer)) lexer.unexpected();
  Declaration declaration{.space = parseSpace(lexer.take().text.drop_front())};
  while (true) {
    if (lexer.accept(".align"))
      declaration.alignment = parseAlignment(lexer);
    else if (lexer.at(".v2") || lexer.at(".v4") || lexer.at(".v8"))
      declaration.vector = lexer.take().text.back() - '0';
    else if (!skipAttribute(lexer))
      break;
  }
  declaration.type = parseType(lexer, declaration.space == Space::Param ? "parameter" : "variable");
  if (declaration.space && declaration.type == Type::predicate())
    invalidCode("a predicate outside the register state space");
  skipPointerAttribute(lexer);
  return declaration;
}

llvm::StringRef parseNewName(Lexer& lexer) {
  llvm::StringRef name = lexer.expect(Token::Kind::Word);
  if (name.contains('.')) invalidCode("the name " + name + " contains a dot");
  return name;
}

Declaration parseDeclarator(Lexer& lexer, Declaration specifiers) {
  Declaration declaration = std::move(specifiers);
  declaration.name = parseNewName(lexer);
  if (lexer.accept("<")) {
    if (declaration.space) unsupported("a parameterized name outside the register state space");
    declaration.family = parseIntegerLiteral(lexer);
    lexer.expect(">");
  }
  while (lexer.accept("[")) {
    checkNesting(declaration.dimensions.size());
    declaration.dimensions.push_back(lexer.at("]") ? 0 : parseInteger(lexer));
    lexer.expect("]");
  }
  if (!declaration.space && !declaration.dimensions.empty()) unsupported("an array of registers");
  return declaration;
}

} // namespace lanediff::ptx
