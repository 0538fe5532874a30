// Machine code to text, by LLVM's disassembler. The text is the only public form of an AMDGPU
// instruction: the meaning of an MCInst's operands is private to the target.
#pragma once

#include "core/target.h"
#include "executors/emulation/decoded.h"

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
std::optional<Disassembly> disassemble(const Target& target, llvm::ArrayRef<uint8_t> bytes);

/// What LLVM's tables say of an encoding that `disassemble` gave: whole registers, accesses without
/// their size, and no counters. It is for instructions that the emulator lacks.
decoded::Effects describedByLlvm(const Target& target, llvm::ArrayRef<uint8_t> encoding);

} // namespace lanediff::amdgpu
