#include "oracles/reference/instructions/rewritings.h"

#include "oracles/reference/instructions/float_operation.h"

#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

FastMathFlags flagsOf(const Value* value) {
  const auto* instruction = dyn_cast<Instruction>(value);
  return instruction ? fastMathFlagsOf(*instruction) : FastMathFlags();
}

/// Backends compute it in single precision.
bool isPromoted(const Value* value) {
  const auto* call = dyn_cast<IntrinsicInst>(value);
  return call ? call->getIntrinsicID() == Intrinsic::sqrt
              : Operator::getOpcode(value) == Instruction::FDiv;
}

/// Whether it comes from a 16-bit operation with `contract`, by steps that do not round.
bool mayBeUnrounded(const Value* value, bool isUserPromoted, unsigned depth = 0) {
  constexpr unsigned mostSteps = 20;
  if (flagsOf(value).allowContract())
    return value->getType()->getScalarSizeInBits() == 16 && (isUserPromoted || isPromoted(value));
  return depth < mostSteps &&
         isa<FPExtInst, UnaryOperator, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(
             value) &&
         any_of(
             cast<Instruction>(value)->operand_values(),
             [&](const Value* operand) {
               return mayBeUnrounded(operand, isUserPromoted, depth + 1);
             });
}

} // namespace

FastMathFlags fastMathFlagsOf(const Instruction& instruction) {
  if (!isa<FPMathOperator>(instruction)) return {};
  FastMathFlags flags = instruction.getFastMathFlags();
  auto has = [function = instruction.getFunction()](StringRef name) {
    return function->getFnAttribute(name).getValueAsString() == "true";
  };
  bool isUnsafe = has("unsafe-fp-math");
  if (isUnsafe || has("no-signed-zeros-fp-math")) flags.setNoSignedZeros();
  // The others are about arithmetic, not about what only moves a value.
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (isa<SelectInst, PHINode>(instruction) || (call && !isa<IntrinsicInst>(call))) return flags;
  if (has("no-nans-fp-math")) flags.setNoNaNs();
  if (has("no-infs-fp-math")) flags.setNoInfs();
  if (isUnsafe || has("approx-func-fp-math")) flags.setApproxFunc();
  if (!isUnsafe) return flags;
  flags.setAllowContract();
  flags.setAllowReciprocal();
  if (isa<BinaryOperator>(instruction)) flags.setAllowReassoc();
  return flags;
}

bool mayKeepPrecision(const Instruction& instruction) {
  // An extension that leads to such an operation hands the precision on.
  if (isa<FPExtInst, UnaryOperator>(instruction) &&
      any_of(instruction.users(),
             [](const User* user) { return mayKeepPrecision(*cast<Instruction>(user)); }))
    return true;
  return flagsOf(&instruction).allowContract() &&
         any_of(instruction.operand_values(), [&](const Value* operand) {
           return mayBeUnrounded(operand, isPromoted(&instruction));
         });
}

bool mayDistribute(const Instruction& instruction) {
  using namespace PatternMatch;
  return instruction.getOpcode() == Instruction::FMul && flagsOf(&instruction).allowContract() &&
         any_of(instruction.operand_values(), [](const Value* factor) {
           const auto* sum = dyn_cast<BinaryOperator>(factor);
           return sum && is_contained({Instruction::FAdd, Instruction::FSub}, sum->getOpcode()) &&
                  flagsOf(sum).noInfs() && any_of(sum->operand_values(), [](const Value* term) {
                    return match(term, m_FPOne()) || match(term, m_SpecificFP(-1));
                  });
         });
}

} // namespace lanediff::reference
