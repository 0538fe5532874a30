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

const Instruction& Program::decode(uint64_t offset, uint8_t registerMsbs) {
  auto bytes = llvm::ArrayRef(object.image).slice(offset, object.textEnd - offset);
  std::optional<Disassembly> source = disassemble(target, bytes);
  if (!source) unsupported(llvm::formatv("LLVM cannot disassemble the bytes at {0:x}", offset));

  if (registerMsbs) source->text = withRegisterMsbs(source->text, registerMsbs);
  Instruction& instruction = instructions.emplace_back();
  decoded::Effects effects;
  try {
    instruction = Table::get().bind(source->text, source->encoding, kernel, effects);
    if (checksHazards)
      instruction.traits = std::make_shared<hazards::Traits>(
          hazards::traitsOf(instruction, source->encoding, effects, kernel));
  } catch (emulation::Trap& trap) {
    trap.locate({.instruction = source->text, .offset = offset});
    throw;
  }
  instruction.offset = offset;

  auto [first, second] = halvesOf(instruction.text);
  mnemonics.insert(mnemonicAndSuffixOf(first).first);
  if (!second.empty()) mnemonics.insert(mnemonicAndSuffixOf(second).first);
  return instruction;
}

} // namespace lanediff::amdgpu
