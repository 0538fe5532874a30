// Intrinsics under the names and signatures that another LLVM has for them.
#pragma once

#include "compilers/installation.h"

#include <llvm/IR/Module.h>

namespace lanediff {

/// Asks the installation's opt which intrinsics it knows. Afterwards the module is only fit for
/// printing. An error names an intrinsic that it has in no form.
llvm::Error adaptIntrinsics(llvm::Module& module, const Installation& llvm);

/// Whether that has already found every intrinsic that the printed module declares.
bool hasSeenAllIntrinsics(llvm::StringRef ir, const Installation& llvm);

} // namespace lanediff
