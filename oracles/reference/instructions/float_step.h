// A floating-point operation, applied to particular operands.
#pragma once

#include "oracles/reference/instructions/float_operation.h"

namespace lanediff::reference {

class FloatStep {
public:
  FloatStep(Decoder& decoder, const FloatOperation& operation, llvm::FastMathFlags flags,
            TypedSlot result, llvm::ArrayRef<TypedSlot> inputs);

  void operator()(Frame& frame) const;

private:
  static constexpr unsigned maxOperands = 3;

  struct Operand {
    Slot slot;
    unsigned width;
    std::optional<FloatFormat> format;
    bool isVector;
    llvm::DenormalMode::DenormalModeKind mode = llvm::DenormalMode::IEEE;
    bool mustFlush = false;
  };

  /// One element of one thread, on its way from operands to result.
  struct Work {
    FloatContext op;
    std::array<Numbers, maxOperands> options;
    /// With `reassoc`.
    llvm::SmallVector<Terms, maxOperands> terms;

    struct Doubt {
      bool unlisted = false, hasRange = false;
      bool poison = false, perhapsPoison = false;
      bool flagFailed = false;
      Loss loss = 0;
    } doubt;
  };

  using Picked = llvm::MutableArrayRef<Number>;

  // In float_operands.cpp.
  void list(Frame& frame, unsigned index, unsigned element, Thread thread, Work& work) const;
  void listInteger(const WideValue& value, Numbers& options, Work& work) const;
  void addZeros(const Operand& operand, Numbers& options) const;
  void addUnrounded(const Operand& operand, Numbers& options, Work& work) const;

  void run(Frame& frame, unsigned element, Thread thread, Work& work) const;
  void combine(Work& work) const;
  /// These two say whether the result is sure to be poison.
  bool evaluate(Picked picked, Work& work) const;
  bool evaluateRanges(Picked picked, Work& work) const;
  std::optional<Terms> allowRearranging(Work& work) const;
  void writeInteger(Frame& frame, unsigned element, Thread thread, Work& work, bool anything) const;

  FloatLambda compute;
  FloatOperation::Algebra algebra;
  FloatContext context;
  llvm::SmallVector<Operand, maxOperands> operands;
  Slot result;
  unsigned elements;
  const llvm::fltSemantics* resultSemantics = nullptr;
  bool keepsPrecision, distributes, fuses, rearranges;
  bool nonNegative;
  FlagTally* tally = nullptr;
};

} // namespace lanediff::reference
