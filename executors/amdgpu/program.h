// A kernel's machine code, decoded when it is first reached.
#pragma once

#include "executors/amdgpu/code_object.h"
#include "executors/amdgpu/instruction.h"

#include <llvm/ADT/StringSet.h>

#include <deque>
#include <set>

namespace lanediff::amdgpu {

class Program {
public:
  /// Instructions get their traits only if hazards are checked.
  Program(const CodeObject& object, const Kernel& kernel, bool checksHazards)
      : object(object), kernel(kernel), checksHazards(checksHazards), target(kernel.target()),
        decoded((object.textEnd - object.textStart) / 4) {}

  /// `offset` counts from the start of the image. Other MSBs make it another instruction.
  const Instruction& at(uint64_t offset, uint8_t registerMsbs) {
    uint64_t slot = (offset - object.textStart) / 4;
    if (offset % 4 || slot >= decoded.size()) outsideText(offset);
    const Instruction*& known =
        registerMsbs ? decodedWithMsbs[{slot, registerMsbs}] : decoded[slot];
    if (!known) known = &decode(offset, registerMsbs);
    return *known;
  }

  /// The mnemonics reached so far.
  std::set<std::string> opcodes() const;

private:
  [[noreturn]] static void outsideText(uint64_t offset);
  const Instruction& decode(uint64_t offset, uint8_t registerMsbs);

  const CodeObject& object;
  const Kernel& kernel;
  bool checksHazards;
  Target target;
  std::deque<Instruction> instructions;
  /// For each dword of the text.
  std::vector<const Instruction*> decoded;
  llvm::DenseMap<std::pair<uint64_t, unsigned>, const Instruction*> decodedWithMsbs;
  llvm::StringSet<> mnemonics;
};

} // namespace lanediff::amdgpu
