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

std::unique_ptr<Instruction> Program::decode(uint64_t offset) {
  auto bytes = llvm::ArrayRef(object.image).slice(offset, object.textEnd - offset);
  std::optional<Disassembly> source = disassemble(kernel.processor.name, bytes);
  if (!source) unsupported(llvm::formatv("LLVM cannot disassemble the bytes at {0:x}", offset));

  auto instruction =
      std::make_unique<Instruction>(Instruction{.offset = offset,
                                                .size = unsigned(source->encoding.size()),
                                                .text = std::move(source->text)});
  try {
    instruction->run = bind(instruction->text, source->encoding);
  } catch (emulation::Trap& trap) {
    trap.locate(instruction->position());
    throw;
  }
  return instruction;
}

Action Program::bind(llvm::StringRef text, llvm::ArrayRef<uint8_t> encoding) {
  auto [first, second] = text.split(" :: ");
  Statement statement(first, encoding, kernel);
  Action action;
  if (second.empty()) {
    action = Table::get().bind(statement);
  } else {
    Statement partner(second, encoding, kernel);
    action = Table::get().bindDual(statement, partner);
    partner.finish();
    mnemonics.insert(partner.mnemonic);
  }
  statement.finish();
  mnemonics.insert(statement.mnemonic);
  return action;
}

} // namespace lanediff::amdgpu
