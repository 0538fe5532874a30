// A code object's functions, decoded without running them.
#pragma once

#include "core/target.h"
#include "executors/emulation/decoded.h"

#include <llvm/ADT/ArrayRef.h>

namespace lanediff::amdgpu {

/// It points into the file.
struct FunctionBytes {
  llvm::StringRef name;
  uint64_t address = 0;
  llvm::ArrayRef<uint8_t> bytes;
};

/// By the symbol table, so it takes any processor's code.
llvm::Expected<std::vector<FunctionBytes>> functionsIn(llvm::StringRef codeObject);

/// For a processor that the emulator lacks, no instruction is modelled.
decoded::Functions decode(llvm::StringRef codeObject, const Target& target);

} // namespace lanediff::amdgpu
