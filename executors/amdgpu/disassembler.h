// Machine code to text, by LLVM's disassembler. The text is the only public form of an AMDGPU
// instruction: the meaning of an MCInst's operands is private to the target.
#pragma once

#include "executors/amdgpu/code_object.h"

#include <llvm/ADT/ArrayRef.h>

#include <optional>

namespace lanediff::amdgpu {

struct Disassembly {
  std::string text;
  llvm::ArrayRef<uint8_t> encoding;
};

/// The instruction that `bytes` starts with, if they start with one.
std::optional<Disassembly> disassemble(const Processor& processor, llvm::ArrayRef<uint8_t> bytes);

} // namespace lanediff::amdgpu
