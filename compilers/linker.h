// lld, in this process.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// Gives the symbols of a module that is the whole program the linkage that this needs.
void closeLinkage(llvm::Module& module);

/// Says that the object's version is newer than the linked lld, if it is.
llvm::Error checkObjectVersion(llvm::StringRef object);

/// Links an AMDGPU object into a code object. An undefined symbol is an error.
llvm::Expected<std::string> linkCodeObject(llvm::StringRef object);

} // namespace lanediff
