// Turns a launch's arguments into bytes, by the kernel's parameters.
#pragma once

#include "kernel/execution.h"
#include "kernel/launch.h"

#include <llvm/IR/Function.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// A `byval` or `byref` parameter takes a buffer, whose contents are then passed by value.
llvm::Expected<Dispatch> bind(const Launch& launch, const llvm::Function& kernel);

/// For code without IR, where only the parameters' sizes are known.
llvm::Expected<Dispatch> bind(const Launch& launch, const KernelSignature& kernel);

} // namespace lanediff
