// Turns written operands into an instruction's results and sources, from left to right.
#pragma once

#include "executors/ptx/syntax/operands.h"
#include "executors/ptx/syntax/scopes.h"

namespace lanediff::ptx {

/// ld, st and cvt take registers wider than their type (PTX ISA 9.4.1).
enum class Fit { Exact, OrWider };

/// Each call consumes one operand. An undeclared name or a register of the wrong width is
/// InvalidCode, as ptxas has it; any other surprise is Unsupported.
class Decoder {
public:
  Decoder(Instruction& instruction, llvm::ArrayRef<WrittenOperand> operands, Scopes& scopes)
      : instruction(instruction), qualifiers(instruction.opcode->qualifiers), operands(operands),
        scopes(scopes) {}

  Instruction& instruction;
  const Qualifiers& qualifiers;

  size_t remaining() const { return operands.size(); }
  /// How many elements the operand `ahead` places on has: 1 unless it is a vector.
  unsigned elementsAhead(size_t ahead) const;

  void result(Type type, Fit fit = Fit::Exact) { results(type, 1, fit); }
  void source(Type type, Fit fit = Fit::Exact) { sources(type, 1, fit); }
  void results(Type type, unsigned elements, Fit fit = Fit::Exact);
  void sources(Type type, unsigned elements, Fit fit = Fit::Exact);
  /// `d` or `d|p`: always two results.
  void resultAndPredicate(Type type);
  /// A source that is a memory operand in the mnemonic's state space, for an access of `size`
  /// bytes. A variable's address is made generic where the mnemonic names no space.
  void address(u64 size) { address(size, qualifiers.space); }
  void address(u64 size, Space named);
  /// Notes what the instruction does at an address.
  void noteAccess(AccessKind kind, u32 size, Space named);
  /// For an instruction that the emulator lacks: takes every register up to the semicolon for a
  /// source, and those of the first operand for results too, unless it is an address.
  void guessOperands(Lexer& lexer);
  /// How a video instruction's operand is written: `-a.b1`.
  struct Selection {
    llvm::StringRef part;
    bool minus;
  };
  Selection selectedResult();
  Selection selectedSource();
  bool atPredicate() const;
  void skipRest() { operands = {}; }

  void label();
  /// The name of a .branchtargets list.
  void labelList();
  /// The operands of a call. The first source is the function.
  void call();

  Operand resolve(const Term& term, Type type, Fit fit = Fit::Exact, unsigned part = 0);

private:
  const WrittenOperand& take();
  const Term& takeScalar();
  void expand(llvm::SmallVectorImpl<Operand>& out, Type type, unsigned elements, Fit fit);
  void append(llvm::SmallVectorImpl<Operand>& out, const Term& term, Type type, Fit fit);
  Selection appendSelected(llvm::SmallVectorImpl<Operand>& out);
  void appendArguments(llvm::SmallVectorImpl<Operand>& out);
  Operand resolveRegister(const Term& term, Binding binding, Type type, Fit fit, unsigned part);
  Binding find(const Term& term) const { return scopes.find(term.name.split('.').first); }

  llvm::ArrayRef<WrittenOperand> operands;
  Scopes& scopes;
};

/// The one instruction whose parentheses enclose lists, which the parser knows by this function.
void decodeCall(Decoder& decoder);

/// The parts of a register, or a .param variable, as a call passes it, and as a function receives
/// it.
llvm::SmallVector<Operand, 1> asArgument(Binding binding, Scopes& scopes);

} // namespace lanediff::ptx
