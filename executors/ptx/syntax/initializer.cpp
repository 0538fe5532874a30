#include "executors/ptx/syntax/initializer.h"

#include "executors/ptx/syntax/constant.h"

#include <bit>

namespace lanediff::ptx {
namespace {

struct InitializerParser {
  Lexer& lexer;
  const Scopes& scopes;
  const Declaration& declaration;
  Variable& variable;

  /// The part at `offset` that `depth` subscripts select. A vector's elements count as a dimension.
  void parsePart(u64 offset, size_t depth) {
    size_t rank = declaration.dimensions.size();
    if (depth == rank + (declaration.vector > 1)) return parseScalar(offset);
    u64 extent = depth < rank ? declaration.dimensions[depth] : declaration.vector;
    u64 stride = depth < rank ? declaration.size(depth + 1) : declaration.type.bytes();
    bool open = depth == 0 && extent == 0;
    lexer.expect("{");
    for (u64 index = 0; !lexer.accept("}"); ++index) {
      if (index > 0) lexer.expect(",");
      if (open) variable.size += stride;
      if (!open && index == extent) invalidCode(variable.name + " has too many initial values");
      if (variable.size > Declaration::largest) unsupported(variable.name + " is too large");
      parsePart(offset + index * stride, depth + 1);
    }
  }

  void parseScalar(u64 offset) {
    Lexer ahead = lexer;
    if (ahead.take().kind != Token::Kind::Number || !ahead.at("("))
      return parseValue(offset, declaration.type.bytes(), 0);
    u64 mask = parseIntegerLiteral(lexer);
    unsigned shift = std::countr_zero(mask);
    if (mask == 0 || mask >> shift != 0xff || shift % 8 != 0) unsupported("a mask of that value");
    lexer.expect("(");
    parseValue(offset, 1, shift);
    lexer.expect(")");
  }

  void parseValue(u64 offset, unsigned size, unsigned shift) {
    if (size > sizeof(u64)) unsupported("an initial value of type .b128");
    // An address may only have an offset added to it (PTX ISA 5.4.4).
    Lexer ahead = lexer;
    while (ahead.accept("(")) {
      if (ahead.at(Token::Kind::Word) && !ahead.at("WARP_SZ"))
        invalidCode(variable.name + " has an address in parentheses as its initial value");
    }
    if (lexer.at(Token::Kind::Word) && !lexer.at("WARP_SZ"))
      return parseAddress(offset, size, shift);
    u64 bits = parseConstant(lexer).as(declaration.type) >> shift;
    variable.contents.resize(offset + size);
    std::memcpy(&variable.contents[offset], &bits, size);
  }

  void parseAddress(u64 offset, unsigned size, unsigned shift) {
    llvm::StringRef name = lexer.take().text;
    bool generic = name == "generic" && lexer.accept("(");
    if (generic) {
      name = lexer.expect(Token::Kind::Word);
      lexer.expect(")");
    }
    const Symbol* symbol = scopes.find(name).symbol;
    if (!symbol) invalidCode("undeclared name " + name);
    std::optional<Space> space = symbol->declaration.space;
    if (symbol->kind != Symbol::Kind::Function && space != Space::Global && space != Space::Const)
      unsupported("the address of " + name + " as an initial value");
    Operand target = symbol->address;
    if (lexer.at("+") || lexer.at("-")) target.value += parseInteger(lexer);
    if (lexer.at("&")) invalidCode(variable.name + " has a masked address as its initial value");
    variable.relocations.push_back({offset, size, target, generic, shift});
  }
};

} // namespace

void parseInitializer(Lexer& lexer, const Scopes& scopes, const Declaration& declaration,
                      Variable& variable) {
  if (variable.space != Space::Global && variable.space != Space::Const)
    invalidCode(variable.name + " cannot have an initial value in its state space");
  InitializerParser{lexer, scopes, declaration, variable}.parsePart(0, 0);
}

} // namespace lanediff::ptx
