// What the two halves of a `v_dual_*` instruction must keep to (RDNA3 7.6, RDNA4 and CDNA5 7.8).
#pragma once

#include "executors/amdgpu/code_object.h"

namespace lanediff::amdgpu::hazards {

/// Traps on a broken rule. Any other instruction passes.
void checkDualIssue(llvm::StringRef text, const Kernel& kernel);

} // namespace lanediff::amdgpu::hazards
