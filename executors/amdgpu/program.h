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
  Program(const CodeObject& object, const Kernel& kernel)
      : object(object), kernel(kernel), decoded((object.textEnd - object.textStart) / 4) {}

  /// `offset` counts from the start of the image.
  const Instruction& at(uint64_t offset) {
    uint64_t slot = (offset - object.textStart) / 4;
    if (offset % 4 || slot >= decoded.size()) outsideText(offset);
    if (!decoded[slot]) decoded[slot] = &decode(offset);
    return *decoded[slot];
  }

  /// The mnemonics reached so far.
  std::set<std::string> opcodes() const;

private:
  [[noreturn]] static void outsideText(uint64_t offset);
  const Instruction& decode(uint64_t offset);

  const CodeObject& object;
  const Kernel& kernel;
  std::deque<Instruction> instructions;
  /// For each dword of the text.
  std::vector<const Instruction*> decoded;
  llvm::StringSet<> mnemonics;
};

} // namespace lanediff::amdgpu
