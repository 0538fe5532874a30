#include "executors/amdgpu/program.h"

#include "executors/amdgpu/disassembler.h"
#include "executors/amdgpu/isa/table.h"

#include <llvm/ADT/StringSet.h>

namespace lanediff::amdgpu {

Position Instruction::position() const { return {.instruction = text, .offset = offset}; }

std::set<std::string> Program::opcodes() const {
  llvm::StringSet<> mnemonics;
  for (const std::unique_ptr<Instruction>& instruction : decoded) {
    if (!instruction) continue;
    auto [first, second] = halvesOf(instruction->text);
    mnemonics.insert(mnemonicAndSuffixOf(first).first);
    if (!second.empty()) mnemonics.insert(mnemonicAndSuffixOf(second).first);
  }
  std::set<std::string> names;
  for (llvm::StringRef name : mnemonics.keys()) names.emplace(name);
  return names;
}

void Program::outsideText(uint64_t offset) {
  fault(Fault::Rule::BadJump,
        llvm::formatv("jump to {0:x}, where the code object has no instruction", offset));
}

std::unique_ptr<Instruction> Program::decode(uint64_t offset) {
  auto bytes = llvm::ArrayRef(object.image).slice(offset, object.textEnd - offset);
  std::optional<Disassembly> source = disassemble(kernel.processor.name, bytes);
  if (!source) unsupported(llvm::formatv("LLVM cannot disassemble the bytes at {0:x}", offset));

  auto instruction = std::make_unique<Instruction>();
  instruction->offset = offset;
  instruction->size = source->encoding.size();
  instruction->text = std::move(source->text);
  try {
    instruction->run =
        Table::get().bind(instruction->text, source->encoding, kernel, instruction->effects);
  } catch (emulation::Trap& trap) {
    trap.locate(instruction->position());
    throw;
  }
  return instruction;
}

} // namespace lanediff::amdgpu
