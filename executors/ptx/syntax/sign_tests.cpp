#include "executors/ptx/syntax/sign_tests.h"

namespace lanediff::ptx {
namespace {

/// What ptxas makes of `abs.s16` depends on how it widens the code around it.
bool isAbsolute(const Instruction& instruction) {
  llvm::StringRef mnemonic = instruction.opcode->mnemonic;
  return (mnemonic == "abs.s32" || mnemonic == "abs.s64") && !instruction.guard &&
         !instruction.trap;
}

bool isZero(const Operand& operand) {
  return operand.kind == Operand::Kind::Constant && operand.value == 0;
}

/// The operand of which the instruction asks only whether it is negative, if there is one.
Operand* signTestedBy(Instruction& instruction) {
  const Qualifiers& qualifiers = instruction.opcode->qualifiers;
  if (instruction.opcode->name() != "setp" || instruction.trap || !qualifiers.source.isSigned())
    return nullptr;
  Operand &a = instruction.sources[0], &b = instruction.sources[1];
  u8 relations = qualifiers.relations;
  if (isZero(b) && (relations == Less || relations == (Greater | Equal))) return &a;
  if (isZero(a) && (relations == Greater || relations == (Less | Equal))) return &b;
  return nullptr;
}

} // namespace

void foldSignTests(Function& function) {
  if (llvm::none_of(function.code, isAbsolute)) return;
  enum class Writers : u8 { None, OnlyAbsolute, Others };
  std::vector<Writers> writers(function.registerCount);
  for (const Operand& parameter : function.parameters)
    if (parameter.namesRegister()) writers[parameter.index] = Writers::Others;
  for (const Instruction& instruction : function.code)
    for (const Operand& result : instruction.results)
      if (result.namesRegister() && writers[result.index] != Writers::Others)
        writers[result.index] = isAbsolute(instruction) ? Writers::OnlyAbsolute : Writers::Others;

  for (Instruction& instruction : function.code)
    if (Operand* tested = signTestedBy(instruction);
        tested && tested->kind == Operand::Kind::Register && tested->value == 0 &&
        writers[tested->index] == Writers::OnlyAbsolute)
      tested->kind = Operand::Kind::WithoutSign;
}

} // namespace lanediff::ptx
