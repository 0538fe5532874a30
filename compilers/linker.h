// lld, in this process.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// A code object is a shared object, in which `dso_local` only holds of what cannot be preempted.
void protectLocalSymbols(llvm::Module& module);

/// Links an AMDGPU object into a code object. An undefined symbol is an error.
llvm::Expected<std::string> linkCodeObject(llvm::StringRef object);

} // namespace lanediff
