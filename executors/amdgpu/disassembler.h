// Machine code to text, by LLVM's disassembler. The text is the only public form of an AMDGPU
// instruction: the meaning of an MCInst's operands is private to the target.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace lanediff::amdgpu {

struct Disassembly {
  std::string text;
  llvm::ArrayRef<uint8_t> encoding;
};

/// The instruction that `bytes` starts with, if they start with one.
std::optional<Disassembly> disassemble(llvm::StringRef processor, llvm::ArrayRef<uint8_t> bytes);

} // namespace lanediff::amdgpu
