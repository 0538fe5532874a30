// Runs one scalar lambda as a floating-point instruction, over every value its operands may have.
#pragma once

#include "oracles/reference/instructions/integer_operation.h"

#include <llvm/IR/FMF.h>

namespace lanediff::reference {

/// What a lambda knows of its instruction, and where it puts the results that LangRef allows.
class FloatContext {
public:
  /// Rounds to the result's type. One rounding of a sum, product, quotient or root that was first
  /// rounded to a double is still correct, as a double has over twice the other types' precision.
  void yield(double value) { yield(Number{.value = value}); }
  void yield(Number number);
  /// Anything within that many ULPs of the value will do.
  void yieldWithin(double value, float ulps);
  /// For an integer result.
  void yieldInteger(const llvm::APInt& value);
  /// LangRef or the manual allows any result.
  void yieldUnspecified() { unspecified = true; }
  /// They allow less, but the reference cannot say what. `what` is a literal, as for `Losses`.
  void giveUp(const char* what) { givenUp = what; }
  void yieldPoison() { poisoned = true; }

  const llvm::Instruction* instruction = nullptr;
  llvm::FastMathFlags flags;
  /// Of the result, and absent if that is an integer.
  std::optional<FloatFormat> format;
  unsigned width = 0;

private:
  friend class FloatStep;

  void addResult(const Number& number);

  llvm::DenormalMode::DenormalModeKind outputMode = llvm::DenormalMode::IEEE;
  float tolerance = 0;
  llvm::ArrayRef<Number> operands;
  Numbers numbers;
  std::optional<WideValue> integer;
  const char* givenUp = nullptr;
  bool unspecified = false, poisoned = false, flagFailed = false, maySignal = false;
};

inline constexpr const char* unboundedError = "a result whose error has no known bound";
inline constexpr const char* unfollowedContraction = "a rewriting that the flag contract allows";

/// Takes one number per operand. An integer operand comes converted.
using FloatLambda = std::function<void(FloatContext&, const Number*)>;

struct FloatOperation {
  unsigned arity;
  FloatLambda compute;
};

/// The lambda takes a `FloatContext` and `Arity` numbers.
template <unsigned Arity, class Lambda> FloatOperation floatOperation(Lambda /*lambda*/) {
  return []<size_t... Index>(std::index_sequence<Index...>) {
    return FloatOperation{Arity, [](FloatContext& context, const Number* operands) {
                            Lambda()(context, operands[Index]...);
                          }};
  }(std::make_index_sequence<Arity>());
}

struct TypedSlot {
  Slot slot;
  llvm::Type* type;
};

/// The instruction's flags. Traps on those that allow results which cannot be listed.
llvm::FastMathFlags fastMathFlagsOf(const llvm::Instruction& instruction);

/// The operands are the instruction's own, unless given.
void emitFloat(Decoder& decoder, const FloatOperation& operation, llvm::FastMathFlags flags,
               TypedSlot result, llvm::ArrayRef<TypedSlot> operands = {});

/// Makes an instruction of the operation.
void addFloat(InstructionTable& table, Opcode opcode, const FloatOperation& operation);

void addFloatSignInstructions(InstructionTable& table);

} // namespace lanediff::reference
