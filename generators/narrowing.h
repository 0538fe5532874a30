// Narrows what is generated to the features and intrinsics that a user names.
#pragma once

#include "generators/generator.h"

namespace lanediff::generators {

/// An intrinsic may be named with or without `llvm.`, and stands for the features that use it. With
/// no names, nothing changes.
llvm::Error narrow(Recipe& recipe, llvm::ArrayRef<std::string> names);

/// Whether the kernel has any of what the recipe is narrowed to.
bool isWanted(const Recipe& recipe, const Generated& kernel);

} // namespace lanediff::generators
