// The text of a PTX statement: declarations, blocks, labels, predicates and branches.
#include "inline_asm/ptx/statement.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

using ptx::Token;

const Translations& translations() {
  static const Translations table = [] {
    Translations all;
    for (auto add :
         {addIntegers, addFloats, addComparisons, addConversions, addMemory, addSynchronization})
      add(all);
    all.add("bra", [](Statement& s) {
      s.has("uni");
      s.b.CreateBr(s.label(0));
      s.b.SetInsertPoint(s.b.newBlock());
    });
    all.add("exit trap", [](Statement& s) {
      s.name == "exit" ? s.call("exit", {}) : s.b.CreateIntrinsic(Intrinsic::trap, {});
      s.b.CreateUnreachable();
      s.b.SetInsertPoint(s.b.newBlock());
    });
    return all;
  }();
  return table;
}

void parseDeclaration(ptx::Lexer& lexer, Names& names) {
  constexpr uint64_t mostInFamily = 1024;
  std::optional<ptx::Type> type = ptx::Type::parse(lexer.expect(Token::Kind::Directive).substr(1));
  if (!type) unsupported("a register that is not a scalar");
  do {
    StringRef name = lexer.expect(Token::Kind::Word);
    if (!lexer.accept("<")) {
      names.declare(name, type->width());
      continue;
    }
    uint64_t count = ptx::parseIntegerLiteral(lexer);
    if (count > mostInFamily) unsupported("more than 1,024 registers of one name");
    for (uint64_t index = 0; index < count; ++index)
      names.declare(name.str() + utostr(index), type->width());
    lexer.expect(">");
  } while (lexer.accept(","));
}

void continueAt(Body& body, BasicBlock* block) {
  body.CreateBr(block);
  body.SetInsertPoint(block);
}

void parseInstruction(ptx::Lexer& lexer, Body& body, Names& names) {
  BasicBlock* after = nullptr;
  if (lexer.accept("@")) {
    Statement guard(body, names, "@", {{.terms = {ptx::parseTerm(lexer)}}});
    BasicBlock* guarded = body.newBlock();
    after = body.newBlock();
    body.CreateCondBr(guard.predicate(0), guarded, after);
    body.SetInsertPoint(guarded);
  }
  StringRef word = lexer.expect(Token::Kind::Word);
  if (!after && lexer.accept(":")) {
    if (!names.label(word)->empty()) unsupported("a label that is defined twice");
    return continueAt(body, names.label(word));
  }
  // Qualifiers may stand apart.
  std::string mnemonic = word.str();
  while (lexer.at(Token::Kind::Directive)) mnemonic += lexer.take().text;
  Statement statement(body, names, mnemonic,
                      ptx::parseOperands(lexer, ptx::Parentheses::Expression));
  translations().translate(statement);
  if (after) continueAt(body, after);
}

} // namespace

void translatePtx(Body& body) {
  std::string text = body.text();
  Names names(body);
  for (ptx::Lexer lexer(text); !lexer.at(Token::Kind::End);)
    if (lexer.accept("{"))
      names.open();
    else if (lexer.accept("}"))
      names.close();
    else if (lexer.accept(".reg"))
      parseDeclaration(lexer, names);
    else if (lexer.accept(".pragma"))
      lexer.skipPast(";");
    else if (!lexer.accept(";"))
      parseInstruction(lexer, body, names);
}

} // namespace lanediff::inline_asm
