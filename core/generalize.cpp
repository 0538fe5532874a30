#include "core/generalize.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

/// Rewrites each run of letters, digits and underscores, knowing the text before it.
std::string mapWords(StringRef text,
                     function_ref<StringRef(StringRef word, StringRef before)> map) {
  std::string result;
  while (!text.empty()) {
    StringRef word = text.take_while([](char c) { return isAlnum(c) || c == '_'; });
    result += word.empty() ? text.take_front() : map(word, result);
    text = text.drop_front(std::max<size_t>(word.size(), 1));
  }
  return result;
}

} // namespace

std::string withoutNumbers(StringRef text) {
  return mapWords(text, [](StringRef word, StringRef before) {
    StringRef stem = word.rtrim("0123456789");
    bool isNumbered =
        isDigit(word.front()) ||
        (stem != word && (before.ends_with('%') || is_contained({"t", "v", "s"}, stem)));
    return isNumbered ? "N" : word;
  });
}

std::string withoutTypes(StringRef text) {
  static const Regex type("^(v[0-9]+)?(i|s|u|b|p|f|bf)[0-9]+$");
  return mapWords(text, [](StringRef word, StringRef) { return type.match(word) ? "T" : word; });
}

} // namespace lanediff
