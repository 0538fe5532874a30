#include "executors/amdgpu/program.h"

#include "executors/amdgpu/disassembler.h"
#include "executors/amdgpu/isa/table.h"

namespace lanediff::amdgpu {

Position Instruction::position() const { return {.instruction = text, .offset = offset}; }

std::set<std::string> Program::opcodes() const {
  std::set<std::string> names;
  for (llvm::StringRef name : mnemonics.keys()) names.emplace(name);
  return names;
}

void Program::outsideText(uint64_t offset) {
  fault(Fault::Rule::BadJump,
        llvm::formatv("jump to {0:x}, where the code object has no instruction", offset));
}

const Instruction& Program::decode(uint64_t offset) {
  auto bytes = llvm::ArrayRef(object.image).slice(offset, object.textEnd - offset);
  std::optional<Disassembly> source = disassemble(kernel.processor.name, bytes);
  if (!source) unsupported(llvm::formatv("LLVM cannot disassemble the bytes at {0:x}", offset));

  Instruction& instruction = instructions.emplace_back();
  instruction.offset = offset;
  instruction.size = source->encoding.size();
  instruction.text = std::move(source->text);
  decoded::Effects effects;
  try {
    instruction.run = Table::get().bind(instruction.text, source->encoding, kernel, effects);
  } catch (emulation::Trap& trap) {
    trap.locate(instruction.position());
    throw;
  }
  instruction.countsOnVectorMemory = effects.countsOn(Counter::VectorMemory);
  instruction.countsOnVectorStore = effects.countsOn(Counter::VectorStore);
  instruction.countsOnLgkm = effects.countsOn(Counter::Lgkm);

  auto [first, second] = halvesOf(instruction.text);
  mnemonics.insert(mnemonicAndSuffixOf(first).first);
  if (!second.empty()) mnemonics.insert(mnemonicAndSuffixOf(second).first);
  return instruction;
}

} // namespace lanediff::amdgpu
