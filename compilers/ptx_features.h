// The PTX version that a module is compiled for. It is kept in the functions' "target-features",
// as clang does, so that a saved case has it.
#pragma once

#include "core/target.h"

#include <llvm/IR/Module.h>

namespace lanediff {

/// The version that the module asks for, but no newer than `newest`, and no older than its
/// intrinsics and the processor need. An error names an intrinsic that the processor lacks.
llvm::Error choosePtxVersion(llvm::Module& module, const Target& target,
                             unsigned newest = UINT_MAX);

/// "+ptx81" or nothing, for -mattr. NVPTX reads features only from there.
std::string featuresFor(llvm::StringRef ir, const Target& target);

} // namespace lanediff
