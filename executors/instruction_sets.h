// The opcodes that a processor has, from LLVM's own tables.
#pragma once

#include "core/target.h"

#include <set>

namespace lanediff {

/// Without those for graphics: images, textures, formats, interpolation and exports.
std::set<std::string> computeOpcodesOf(const Target& target);

/// As that set has it: PTX's without its qualifiers, and AMDGPU's without its encoding.
std::string plainOpcodeOf(llvm::StringRef opcode);

} // namespace lanediff
