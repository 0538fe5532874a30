#include "executors/code_features.h"

#include "executors/decoding.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff {
namespace {

using decoded::File;

std::vector<decoded::Function> functionsOf(const Code& code) {
  decoded::Functions result = decode(code);
  auto* functions = std::get_if<std::vector<decoded::Function>>(&result);
  return functions ? std::move(*functions) : std::vector<decoded::Function>();
}

/// Numbers are left out, of registers and in modifiers alike.
uint32_t formOf(const decoded::Instruction& instruction) {
  SmallString<128> form(instruction.opcode);
  for (const decoded::Operand& operand : instruction.operands)
    form.append({char(operand.kind), char(operand.file), char(Log2_32_Ceil(operand.width)),
                 char(operand.negated | operand.absolute << 1 | operand.signExtended << 2 |
                      operand.isHighHalf << 3 | operand.hasOffset << 4)});
  for (const auto& [name, value] : instruction.modifiers) {
    form += ' ';
    form += name;
    if (!value.empty() && isAlpha(value.front())) form += StringRef(value).split(',').first;
  }
  return xxh3_64bits(form);
}

/// Takes the last writer above an instruction for the one that feeds it.
void addFeatures(const decoded::Function& function, std::vector<uint32_t>& features) {
  DenseMap<std::pair<File, uint32_t>, StringRef> writers;
  for (const decoded::Instruction& instruction : function.instructions) {
    features.push_back(formOf(instruction));
    for (const decoded::Registers& read : instruction.effects.reads) {
      // Nearly every vector instruction reads these.
      if (read.file == File::Exec || read.file == File::Mode) continue;
      for (uint32_t i = 0; i < read.count; ++i)
        if (StringRef writer = writers.lookup({read.file, read.first + i}); !writer.empty())
          features.push_back(xxh3_64bits(SmallString<96>{writer, ">", instruction.opcode}));
    }
    for (const decoded::Registers& written : instruction.effects.writes)
      for (uint32_t i = 0; i < written.count; ++i)
        writers[{written.file, written.first + i}] = instruction.opcode;
  }
}

} // namespace

std::vector<uint32_t> featuresOf(const Code& code) {
  std::vector<uint32_t> features;
  for (const decoded::Function& function : functionsOf(code)) addFeatures(function, features);
  sort(features);
  features.erase(unique(features), features.end());
  return features;
}

std::set<std::string> opcodesIn(const Code& code) {
  std::set<std::string> opcodes;
  for (const decoded::Function& function : functionsOf(code))
    for (const decoded::Instruction& instruction : function.instructions)
      opcodes.insert(instruction.opcode);
  return opcodes;
}

} // namespace lanediff
