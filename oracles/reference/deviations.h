// Where a backend departs from LangRef and upstream keeps it so. The reference allows for each.
#pragma once

#include <llvm/IR/Function.h>

namespace lanediff::reference {

enum class Deviation { GlobalFloatAddFlushes, SignOperationsLoseNaNs, NativeTrigonometryAndPower };

/// Whether the function's backend has the deviation.
bool deviates(const llvm::Function& function, Deviation deviation);

} // namespace lanediff::reference
