// Inline assembly as IR, for the reference and for retargeting. Only the syntax of PTX is shared
// with its emulator.
#pragma once

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace lanediff::inline_asm {

/// Adds a function that has the statement's type and does what it does. The statement is AMDGPU's
/// if the module's triple is, and otherwise PTX. An error names what cannot be translated.
llvm::Expected<llvm::Function*> translate(const llvm::CallInst& statement, llvm::Module& into);

/// Puts each statement's translation in its place.
llvm::Error expandAll(llvm::Module& module);

} // namespace lanediff::inline_asm
