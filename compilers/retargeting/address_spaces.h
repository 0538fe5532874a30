// Puts what NVVM keeps in the generic address space where AMDGPU needs it.
#pragma once

#include <llvm/IR/Module.h>

namespace lanediff::retargeting {

/// Writes out the alignments that the module's present data layout implies.
void pinAlignments(llvm::Module& module);

/// Globals move to global memory; allocas and `byval` parameters to private memory. Their users see
/// them through a cast.
void assignAddressSpaces(llvm::Module& module);

} // namespace lanediff::retargeting
