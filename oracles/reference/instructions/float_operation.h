// Runs one scalar lambda as a floating-point instruction, over every value its operands may have.
#pragma once

#include "oracles/reference/instructions/float_context.h"
#include "oracles/reference/instructions/integer_operation.h"

namespace lanediff::reference {

/// Takes one number per operand. An integer operand comes converted.
using FloatLambda = std::function<void(FloatContext&, const Number*)>;

struct FloatOperation {
  /// What it is to `contract` and `reassoc`. Subnormal operands of all but the first must be
  /// flushed where the mode says so.
  enum class Algebra { None, Sum, Product, Quotient, ProductAndSum, Root, Comparison };

  unsigned arity;
  FloatLambda compute;
  Algebra algebra = Algebra::None;
};

/// The lambda takes a `FloatContext` and `Arity` numbers.
template <unsigned Arity, class Lambda>
FloatOperation floatOperation(Lambda /*lambda*/, FloatOperation::Algebra algebra = {}) {
  return [&]<size_t... Index>(std::index_sequence<Index...>) {
    return FloatOperation{Arity,
                          [](FloatContext& context, const Number* operands) {
                            Lambda()(context, operands[Index]...);
                          },
                          algebra};
  }(std::make_index_sequence<Arity>());
}

struct TypedSlot {
  Slot slot;
  llvm::Type* type;
};

/// The instruction's own, and those that its function's attributes give to all arithmetic.
llvm::FastMathFlags fastMathFlagsOf(const llvm::Instruction& instruction);

/// The operands are the instruction's own, unless given.
void emitFloat(Decoder& decoder, const FloatOperation& operation, llvm::FastMathFlags flags,
               TypedSlot result, llvm::ArrayRef<TypedSlot> operands = {});

/// Makes an instruction of the operation.
void addFloat(InstructionTable& table, Opcode opcode, const FloatOperation& operation);

void addFloatSignInstructions(InstructionTable& table);

} // namespace lanediff::reference
