// An instruction's effects in a few words, for tables of expectations.
#pragma once

#include "executors/emulation/decoded.h"

#include <llvm/ADT/StringExtras.h>

namespace lanediff::test {

/// Sorted, a word for each register, such as `v3` or `v3&ffff`. PTX's places have no numbers.
inline std::string wordsFor(llvm::ArrayRef<decoded::Registers> list) {
  using decoded::File;
  constexpr std::array names{"s",   "v",    "a", "vcc",     "exec", "m0",
                             "scc", "mode", "%", "special", "carry"};
  std::set<std::pair<std::string, uint32_t>> words;
  for (const decoded::Registers& registers : list) {
    for (uint32_t number = registers.first; number < registers.first + registers.count; ++number) {
      std::string word = names[unsigned(registers.file)];
      if (registers.file <= File::Exec) word += std::to_string(number);
      if (registers.file <= File::Exec && registers.bits != UINT32_MAX)
        word += "&" + llvm::utohexstr(registers.bits, /*LowerCase=*/true);
      if (registers.indexing == decoded::Indexing::M0) word += "+m0";
      words.emplace(word, number);
    }
  }
  return llvm::join(llvm::make_first_range(words), " ");
}

/// "writes <- reads", and each access and counter.
inline std::string wordsFor(const decoded::Effects& effects) {
  constexpr std::array kinds{"load", "store", "update"}, counters{"vmcnt", "vscnt", "lgkmcnt"};
  constexpr std::array spaces{"generic",  "global",    "shared", "private",
                              "constant", "parameter", "buffer"};
  std::string text =
      llvm::StringRef(wordsFor(effects.writes) + " <- " + wordsFor(effects.reads)).trim().str();
  for (auto [kind, space, size] : effects.accesses)
    text += llvm::formatv("; {0} {1} {2}", kinds[unsigned(kind)], size, spaces[unsigned(space)]);
  for (decoded::Counter counter : effects.counters)
    text += std::string("; ") + counters[unsigned(counter)];
  for (auto [counter, count] : effects.waits)
    text += llvm::formatv("; wait {0} {1}", counters[unsigned(counter)], count);
  return text;
}

} // namespace lanediff::test
