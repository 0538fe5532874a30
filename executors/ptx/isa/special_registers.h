// The predefined registers, such as %tid.x (PTX ISA 10).
#pragma once

#include "executors/ptx/qualifiers.h"

namespace lanediff::ptx {

class Warp;

/// None if PTX has no such register. Throws Unsupported for one that the emulator lacks.
/// `element` is for a vector that is named whole.
std::optional<u32> findSpecialRegister(llvm::StringRef name, unsigned element);
bool isSpecialVector(llvm::StringRef name);
u64 readSpecialRegister(u32 index, const Warp& warp, unsigned lane);

} // namespace lanediff::ptx
