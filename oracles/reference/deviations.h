// Where a backend departs from LangRef and upstream keeps it so. The reference allows for each.
#pragma once

#include <llvm/IR/Function.h>

namespace lanediff::reference {

enum class Deviation {
  GlobalFloatAddFlushes,
  SignOperationsAreArithmetic,
  HalfFollowsSingleMode,
  BFloatFollowsSingleMode,
  NativeTrigonometryAndPower,
  DoubleIgnoresMode,
};

/// Whether the function's backend has the deviation.
bool deviates(const llvm::Function& function, Deviation deviation);

/// For scalars or vectors of `type`: the function's mode, or the one that its backend applies.
llvm::DenormalMode denormalModeOf(const llvm::Function& function, const llvm::Type* type);
/// Whether arithmetic has to take subnormals of that type for zeros. Else, in a flushing mode, it
/// may.
bool mustFlushInputs(const llvm::Function& function, const llvm::Type* type);

} // namespace lanediff::reference
