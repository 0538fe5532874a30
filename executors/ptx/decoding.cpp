#include "executors/ptx/decoding.h"

#include "executors/ptx/isa/table.h"
#include "executors/ptx/syntax/parser.h"

#include <llvm/ADT/StringExtras.h>

namespace lanediff::ptx {
namespace {

using decoded::File;
using decoded::Flow;

std::optional<decoded::Registers> registerOf(const Operand& operand) {
  if (operand.kind == Operand::Kind::Special) return {{File::Special, operand.index}};
  if (operand.namesRegister() && operand.index >= FirstDeclared)
    return {{File::Virtual, operand.index}};
  return std::nullopt;
}

void noteRead(decoded::Effects& effects, const Operand& operand) {
  if (std::optional<decoded::Registers> named = registerOf(operand)) effects.read(*named);
  if (operand.kind == Operand::Kind::Parameter)
    effects.accesses.push_back({AccessKind::Load, decoded::Space::Parameter, operand.width / 8});
}

void noteWrite(decoded::Effects& effects, const Operand& operand) {
  if (std::optional<decoded::Registers> named = registerOf(operand)) effects.write(*named);
  if (operand.kind == Operand::Kind::Parameter)
    effects.accesses.push_back({AccessKind::Store, decoded::Space::Parameter, operand.width / 8});
}

decoded::Operand kindOf(const Operand& operand) {
  using Kind = decoded::Operand::Kind;
  if (operand.kind == Operand::Kind::Constant) return {Kind::Constant};
  std::optional<decoded::Registers> named = registerOf(operand);
  if (!named)
    return {operand.namesRegister() && operand.index == Sink ? Kind::Other : Kind::Symbol};
  return {.kind = Kind::Register,
          .file = named->file,
          .width = operand.width,
          .negated = operand.kind == Operand::Kind::Negated,
          .hasOffset = operand.value != 0};
}

decoded::Instruction describe(const Function& function, u32 index) {
  const Instruction& source = function.code[index];
  llvm::StringRef opcode = source.opcode->mnemonic;
  decoded::Instruction instruction{.position = source.position(),
                                   .opcode = opcode.str(),
                                   .mnemonic = source.opcode->name().str(),
                                   .effects = effectsOf(source, function),
                                   .isModelled = !source.trap};
  instruction.modifiers.reserve(opcode.count('.'));
  for (llvm::StringRef suffix : llvm::drop_begin(llvm::split(opcode, '.')))
    instruction.modifiers.push_back({suffix.str()});
  for (const Operand& operand : llvm::concat<const Operand>(source.results, source.sources))
    instruction.operands.push_back(kindOf(operand));

  Flow flow = instruction.effects.flow;
  if (source.guard || flow == Flow::Next || flow == Flow::Call)
    instruction.successors.push_back(index + 1);
  llvm::append_range(instruction.successors, source.targets);
  return instruction;
}

} // namespace

decoded::Effects effectsOf(const Instruction& instruction, const Function& function) {
  const Opcode& opcode = *instruction.opcode;
  decoded::Effects effects{.accesses = instruction.accesses,
                           .flow = opcode.form ? opcode.form->flow : Flow::Next};
  if (instruction.guard) noteRead(effects, *instruction.guard);
  for (const Operand& source : instruction.sources) noteRead(effects, source);
  for (const Operand& result : instruction.results) noteWrite(effects, result);
  if (llvm::is_contained({"addc", "subc", "madc"}, opcode.name())) effects.read({File::Carry});
  if (opcode.qualifiers.carryOut) effects.write({File::Carry});
  if (effects.flow == Flow::Indirect) {
    for (const Operand& result : function.results) noteRead(effects, result);
    if (function.isKernel) effects.flow = Flow::End;
  }
  return effects;
}

decoded::Functions decode(llvm::StringRef text) {
  try {
    Program program = parseProgram(text);
    std::vector<decoded::Function> functions;
    for (const Function& source : program.functions) {
      if (source.code.empty()) continue;
      decoded::Function& function = functions.emplace_back(decoded::Function{source.name.str()});
      function.instructions.reserve(source.code.size());
      for (u32 index = 0; index < source.code.size(); ++index)
        function.instructions.push_back(describe(source, index));
    }
    return functions;
  } catch (const Trap& trap) {
    return trap.failure;
  }
}

} // namespace lanediff::ptx
