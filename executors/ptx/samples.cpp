#include "executors/ptx/samples.h"

#include "executors/ptx/isa/table.h"
#include "executors/ptx/syntax/parser.h"

#include <llvm/Support/FormatVariadic.h>

namespace lanediff::ptx {

const char* const sampleRegisters = ".reg .pred %a1, %b1, %c1, %d1, %r1;\n"
                                    ".reg .b16 %a16, %b16, %c16, %d16, %r16;\n"
                                    ".reg .b32 %a32, %b32, %c32, %d32, %r32;\n"
                                    ".reg .b64 %a64, %b64, %c64, %d64, %r64;\n";

namespace {

/// They compute addresses, which differ from one machine to the next.
bool isAboutAddresses(llvm::StringRef name) {
  return llvm::is_contained(
      {"alloca", "createpolicy", "cvta", "getctarank", "isspacep", "mapa", "stacksave"}, name);
}

/// The decoder knows which operands a mnemonic takes, so it is shown each number of them.
std::optional<emulation::Sample> sampleOf(const std::string& mnemonic, unsigned resultBits,
                                          unsigned sources) {
  std::string start = llvm::formatv("{0} %r{1}", mnemonic, resultBits), zeros;
  for (unsigned count = 0; count < sources; ++count) zeros += ", 0";
  std::string text = llvm::formatv(
      ".version 8.7\n.target sm_100a\n.address_size 64\n.entry k() {{\n{0}{1}{2};\n}\n",
      sampleRegisters, start, zeros);
  Program program;
  try {
    program = parseProgram(text);
  } catch (const Trap&) {
    return std::nullopt;
  }
  const Instruction& instruction = program.functions.front().code.front();
  if (instruction.trap || instruction.effect != Effect::None || !instruction.accesses.empty() ||
      instruction.sources.size() < sources)
    return std::nullopt;

  const Qualifiers& q = instruction.opcode->qualifiers;
  emulation::Sample sample{.name = mnemonic, .spellings = {start}, .isApproximate = q.approximate};
  for (auto [letter, source] : llvm::zip(llvm::StringRef("abcd", sources), instruction.sources)) {
    sample.spellings[0] +=
        llvm::formatv(", %{0}{1}", letter, source.width == 8 ? 16 : source.width);
    sample.sourceBits.push_back(source.width == q.source.width() ? q.source.elementBits
                                                                 : source.width);
  }
  sample.spellings[0] += ';';
  if (q.type.isFloat() && resultBits == q.type.width() && instruction.opcode->name() != "mov" &&
      instruction.opcode->name() != "selp") {
    sample.resultFormat = q.type.format();
    sample.resultElements = q.type.elements;
  }
  return sample;
}

std::optional<emulation::Sample> sampleOf(const std::string& mnemonic) {
  for (unsigned sources = 1; sources <= 4; ++sources)
    for (unsigned resultBits : {1, 16, 32, 64})
      if (std::optional<emulation::Sample> sample = sampleOf(mnemonic, resultBits, sources))
        return sample;
  return std::nullopt;
}

} // namespace

std::vector<emulation::Sample> samples() {
  std::vector<emulation::Sample> all;
  for (const std::string& mnemonic : instructionTable().mnemonics())
    if (!isAboutAddresses(llvm::StringRef(mnemonic).split('.').first))
      if (std::optional<emulation::Sample> sample = sampleOf(mnemonic))
        all.push_back(std::move(*sample));
  return all;
}

} // namespace lanediff::ptx
