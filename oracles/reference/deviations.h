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
};

/// Whether the function's backend has the deviation.
bool deviates(const llvm::Function& function, Deviation deviation);

/// For scalars or vectors of `type`: the function's mode, or the one that its backend applies.
llvm::DenormalMode denormalModeOf(const llvm::Function& function, const llvm::Type* type);

} // namespace lanediff::reference
