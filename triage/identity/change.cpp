#include "triage/identity/change.h"

#include "executors/decoding.h"

#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

std::multiset<std::string> instructionsOf(const Code& code) {
  std::multiset<std::string> texts;
  decoded::Functions decoded = decode(code);
  if (const auto* functions = std::get_if<std::vector<decoded::Function>>(&decoded))
    for (const decoded::Function& function : *functions)
      for (const decoded::Instruction& instruction : function.instructions)
        texts.insert(instruction.position.instruction);
  return texts;
}

/// The mnemonics of the instructions that only one side has.
struct Side {
  Side(const std::multiset<std::string>& own, const std::multiset<std::string>& other) {
    std::vector<std::string> texts;
    std::ranges::set_difference(own, other, std::back_inserter(texts));
    for (StringRef text : texts) {
      // A predicate in PTX.
      if (text.starts_with("@")) text = getToken(text).second;
      SmallVector<StringRef> words;
      SplitString(getToken(text).first, words, "._");
      // AMDGPU's first word is the unit.
      if (!words.empty()) operations.emplace(words[words.size() > 1 && words[0].size() == 1]);
      for (StringRef word : words) parts.emplace(word.rtrim("0123456789"));
    }
  }

  std::set<std::string> operations, parts;
};

} // namespace

std::set<std::string> changeBetween(const Code& baseline, const Code& tested) {
  constexpr size_t mostOperations = 4;
  std::multiset<std::string> old = instructionsOf(baseline), now = instructionsOf(tested);
  Side gone(old, now), come(now, old);
  std::set<std::string> operations = gone.operations, change;
  set_union(operations, come.operations);
  if (old.empty() || now.empty() || operations.size() > mostOperations) return {};

  auto add = [&](StringRef prefix, const std::set<std::string>& words) {
    for (const std::string& word : words) change.insert(prefix.str() + word);
  };
  add("-", set_difference(gone.operations, come.operations));
  add("+", set_difference(come.operations, gone.operations));
  if (!change.empty()) return change;
  add("-", set_difference(gone.parts, come.parts));
  add("+", set_difference(come.parts, gone.parts));
  if (change.empty()) add("operands of ", operations);
  return change;
}

} // namespace lanediff::triage
