#include "compilers/ptx_text.h"

#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace lanediff {
namespace {

bool isWordCharacter(char c) { return isAlnum(c) || StringRef("_$%.").contains(c); }

/// A declaration at module scope starts its line, and names its symbol after all its directives
/// and a function's result.
StringRef symbolDeclaredBy(StringRef line) {
  if (!line.starts_with(".")) return {};
  for (; !line.empty(); line = line.ltrim()) {
    if (line.front() == '(') {
      line = line.split(')').second;
      continue;
    }
    StringRef word = line.take_while(isWordCharacter);
    if (word.empty() || (word.front() != '.' && !isDigit(word.front()))) return word;
    line = line.drop_front(word.size());
  }
  return {};
}

} // namespace

StringRef ptxHeaderOf(StringRef ptx) {
  size_t last = ptx.find(".address_size");
  return last == StringRef::npos ? "" : ptx.take_front(ptx.find('\n', last) + 1);
}

std::string withSymbolsRenamed(StringRef ptx, StringRef suffix) {
  StringSet<> symbols;
  for (StringRef line : split(ptx, '\n'))
    if (StringRef symbol = symbolDeclaredBy(line); !symbol.empty()) symbols.insert(symbol);

  std::string renamed;
  while (!ptx.empty()) {
    StringRef word = ptx.take_front(std::max<size_t>(ptx.take_while(isWordCharacter).size(), 1));
    renamed += word;
    if (symbols.contains(word)) renamed += suffix;
    ptx = ptx.drop_front(word.size());
  }
  return renamed;
}

} // namespace lanediff
