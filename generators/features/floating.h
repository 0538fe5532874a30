// Pieces of floating-point idioms that several families use.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// A constant, one of the numbers in each lane.
llvm::Value* floatConstant(Builder& b, llvm::Type* type, std::vector<double> numbers);
/// One of the constants that backends encode in the instruction or fold away.
llvm::Value* notableFloat(Builder& b, llvm::Type* type);
/// Now and then under `fneg` or `fabs`, which backends fold into their neighbours.
llvm::Value* withSigns(Builder& b, llvm::Value* value);
/// Mostly a variable, else a constant; `withSigns`.
llvm::Value* floatOperand(Builder& b, llvm::Type* type);
/// One of the intrinsics that round to a whole number.
llvm::Value* rounded(Builder& b, llvm::Value* value);

struct MinMax {
  llvm::Intrinsic::ID min, max;
};
MinMax anyMinMax(Builder& b);
/// Between two constants, mostly 0 and 1.
llvm::Value* clamped(Builder& b, llvm::Value* value);

} // namespace lanediff::generators
