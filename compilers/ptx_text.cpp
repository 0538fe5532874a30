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

std::string joinedName(StringRef symbol, size_t number) {
  return (symbol + "$in" + Twine(number)).str();
}

void appendModule(std::string& joined, StringRef ptx, size_t number) {
  ptx = ptx.drop_front(ptxHeaderOf(ptx).size());
  StringSet<> symbols;
  for (StringRef line : split(ptx, '\n'))
    if (StringRef symbol = symbolDeclaredBy(line); !symbol.empty()) symbols.insert(symbol);

  while (!ptx.empty()) {
    StringRef word = ptx.take_front(std::max<size_t>(ptx.take_while(isWordCharacter).size(), 1));
    joined += symbols.contains(word) ? joinedName(word, number) : word;
    ptx = ptx.drop_front(word.size());
  }
}

} // namespace lanediff
