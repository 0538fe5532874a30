// lld, in this process.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// Links an AMDGPU object into a code object. An undefined symbol is an error.
llvm::Expected<std::string> linkCodeObject(llvm::StringRef object);

} // namespace lanediff
