#include "executors/instruction_sets.h"

#include "executors/amdgpu/disassembler.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/Endian.h>

using namespace llvm;

namespace lanediff {
namespace {

bool isForGraphics(StringRef opcode) {
  return is_contained({"tex", "tld4", "txq", "suld", "sust", "suq", "istypep", "exp", "export"},
                      opcode) ||
         any_of(std::array{"image_", "_format_", "interp", "_param_load", "_direct_load", "_cube",
                           "_bvh", "_gs_reg"},
                [&](StringRef part) { return opcode.contains(part); });
}

std::set<std::string> ptxOpcodes() {
  initializeBackends();
  Triple triple = tripleOf(Backend::NVPTX);
  std::string error;
  const llvm::Target& target = *TargetRegistry::lookupTarget(triple, error);
  std::unique_ptr<MCRegisterInfo> registers(target.createMCRegInfo(triple));
  std::unique_ptr<MCAsmInfo> syntax(target.createMCAsmInfo(*registers, triple, {}));
  std::unique_ptr<MCInstrInfo> table(target.createMCInstrInfo());
  std::unique_ptr<MCInstPrinter> printer(
      target.createMCInstPrinter(triple, 0, *syntax, *table, *registers));
  std::set<std::string> opcodes;
  for (unsigned opcode = 0; opcode < table->getNumOpcodes(); ++opcode) {
    MCInst instruction;
    instruction.setOpcode(opcode);
    if (const char* text = printer->getMnemonic(instruction).first; text && isLower(*text))
      opcodes.insert(plainOpcodeOf(getToken(text, " \t;").first));
  }
  return opcodes;
}

/// The tables do not say which processors have an instruction, but the disassembler knows. Each
/// encoding has its opcode in the upper 18 bits of its first word, or has it below a fixed prefix.
std::set<std::string> amdgpuOpcodes(const Target& target) {
  std::set<std::string> opcodes;
  auto add = [&](uint32_t first) {
    // A flat access that returns nothing may have to name no scalar base.
    for (uint32_t second : {0U, 0x007f0000U, 0x007c0000U, 0x04020100U}) {
      std::array<uint8_t, 16> bytes{};
      support::endian::write32le(bytes.data(), first);
      support::endian::write32le(&bytes[4], second);
      if (std::optional<amdgpu::Disassembly> instruction = amdgpu::disassemble(target, bytes)) {
        opcodes.insert(plainOpcodeOf(getToken(instruction->text).first));
        return;
      }
    }
  };
  constexpr uint32_t vop1 = 0x7e000000, sop1 = 0xbe800000, noScalarBase = 0x7c;
  for (uint32_t upper = 0; upper < 1 << 18; ++upper) {
    // Encodings of one word have no opcode below bit 16.
    if (upper >> 16 != 3 && upper % 4 != 0) continue;
    add(upper << 14);
    if (upper >> 12 == 0x3b) add(upper << 14 | noScalarBase);
  }
  for (uint32_t opcode = 0; opcode < 1 << 8; ++opcode) {
    add(vop1 | opcode << 9);
    add(vop1 | opcode << 9 | 1 << 8);
    add(sop1 | opcode << 8);
  }
  return opcodes;
}

} // namespace

std::string plainOpcodeOf(StringRef opcode) {
  for (StringRef encoding : {"_e32", "_e64", "_sdwa", "_dpp"}) opcode.consume_back(encoding);
  return opcode.split('.').first.str();
}

std::set<std::string> computeOpcodesOf(const Target& target) {
  std::set<std::string> opcodes =
      target.backend == Backend::NVPTX ? ptxOpcodes() : amdgpuOpcodes(target);
  std::erase_if(opcodes, isForGraphics);
  return opcodes;
}

} // namespace lanediff
