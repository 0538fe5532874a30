#include "executors/ptx/isa/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace lanediff::ptx {
namespace {

using llvm::StringRef;

void appendChoices(std::vector<std::string>& choices, StringRef text) {
  for (StringRef choice : llvm::split(text, '|')) {
    StringRef named = llvm::StringSwitch<StringRef>(choice)
                          .Case("rnd", "rn|rz|rm|rp")
                          .Case("irnd", "rni|rzi|rmi|rpi")
                          .Case("Scope", "cta|cluster|gpu|sys")
                          .Case("Shared", "shared|shared::cta|shared::cluster")
                          .Case("Bits", "b16|b32|b64")
                          .Case("Unsigned", "u16|u32|u64")
                          .Case("Signed", "s16|s32|s64")
                          .Case("Integer", "u8|s8|Unsigned|Signed")
                          .Case("Float", "f16|bf16|f32|f64")
                          .Case("Half", "f16|f16x2")
                          .Case("BFloat", "bf16|bf16x2")
                          .Case("BoolOp", "and|or|xor")
                          .Default("");
    if (named.empty())
      choices.push_back(choice.str());
    else
      appendChoices(choices, named);
  }
}

} // namespace

void InstructionTable::add(StringRef syntax, Form form) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(syntax, words);
  Entry entry{.form = form};
  for (StringRef word : llvm::drop_begin(words)) {
    entry.suffixes.push_back({.optional = word.starts_with("{")});
    appendChoices(entry.suffixes.back().choices, word.trim("{}"));
  }
  entries[words.front()].push_back(std::move(entry));
}

bool InstructionTable::Entry::matches(llvm::ArrayRef<StringRef> written) const {
  u32 filled = 0;
  size_t afterLastType = 0;
  for (StringRef word : written) {
    bool isType = Type::parse(word).has_value();
    size_t at = isType ? afterLastType : 0;
    while (at < suffixes.size() &&
           (filled >> at & 1 || !llvm::is_contained(suffixes[at].choices, word)))
      ++at;
    if (at == suffixes.size()) return false;
    filled |= 1U << at;
    if (isType) afterLastType = at + 1;
  }
  for (auto [at, suffix] : llvm::enumerate(suffixes))
    if (!suffix.optional && !(filled >> at & 1)) return false;
  return true;
}

Opcode InstructionTable::find(StringRef mnemonic, u32 index) const {
  llvm::SmallVector<StringRef, 8> words;
  mnemonic.split(words, '.');
  auto written = llvm::ArrayRef(words).drop_front();
  Opcode opcode{nullptr, Qualifiers(written), index};
  auto named = entries.find(words.front());
  if (named == entries.end()) return opcode;
  auto entry = llvm::find_if(named->second, [&](const Entry& e) { return e.matches(written); });
  if (entry != named->second.end()) opcode.form = &entry->form;
  return opcode;
}

std::set<std::string> InstructionTable::mnemonics() const {
  std::set<std::string> all;
  for (const auto& [name, forms] : entries)
    for (const Entry& form : forms) {
      auto isType = [](const Suffix& suffix) { return Type::parse(suffix.choices[0]).has_value(); };
      size_t combinations = 1, variations = 1;
      for (const Suffix& suffix : form.suffixes)
        if (isType(suffix))
          combinations *= suffix.choices.size();
        else
          variations += suffix.choices.size() - !suffix.optional;
      for (size_t number = 0; number < std::max(combinations, variations) + combinations;
           ++number) {
        // The first ones are plain. Each of the others has one suffix changed or added.
        size_t types = number % combinations;
        size_t change = number < combinations ? 0 : (number - combinations) % variations;
        std::string mnemonic = name.str();
        for (const Suffix& suffix : form.suffixes) {
          size_t count = suffix.choices.size(), others = count - !suffix.optional;
          std::optional<size_t> choice = suffix.optional ? std::nullopt : std::optional<size_t>(0);
          if (isType(suffix))
            choice = std::exchange(types, types / count) % count;
          else if (size_t left = std::exchange(change, change > others ? change - others : 0);
                   left > 0 && left <= others)
            choice = left - suffix.optional;
          if (choice) mnemonic.append(".").append(suffix.choices[*choice]);
        }
        all.insert(std::move(mnemonic));
      }
    }
  return all;
}

const InstructionTable& instructionTable() {
  static const InstructionTable instructions = [] {
    InstructionTable table;
    addAsyncInstructions(table);
    addAtomicInstructions(table);
    addBitInstructions(table);
    addComparisonInstructions(table);
    addControlInstructions(table);
    addConversionInstructions(table);
    addFloatInstructions(table);
    addIntegerInstructions(table);
    addMatrixInstructions(table);
    addMemoryInstructions(table);
    addMoveInstructions(table);
    addNarrowConversions(table);
    addSynchronizationInstructions(table);
    addVideoInstructions(table);
    return table;
  }();
  return instructions;
}

} // namespace lanediff::ptx
