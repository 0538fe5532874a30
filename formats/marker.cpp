#include "formats/marker.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

/// What editors and web pages make of a space, a hyphen and a colon.
constexpr std::pair<StringLiteral, StringLiteral> lookalikes[] = {
    {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "}, {"\u2009", " "},
    {"\u202f", " "}, {"\u3000", " "}, {"\u200b", ""},  {"\ufeff", ""},  {"\u2010", "-"},
    {"\u2011", "-"}, {"\u2013", "-"}, {"\uff1a", ":"}};

/// Strings are left as they are.
std::string plainText(StringRef line) {
  std::string text;
  for (bool isInString = false; !line.empty();) {
    const auto* lookalike =
        find_if(lookalikes, [&](const auto& pair) { return line.starts_with(pair.first); });
    if (!isInString && lookalike != std::end(lookalikes)) {
      text += lookalike->second;
      line = line.drop_front(lookalike->first.size());
      continue;
    }
    StringRef next = line.take_front(line.front() == '\\' ? 2 : 1);
    isInString ^= next == "\"";
    text += next;
    line = line.drop_front(next.size());
  }
  return text;
}

bool looksLikeJson(StringRef text) {
  static const Regex start("^([][{}\",:]|(-?[0-9.][-+0-9.eE]*|true|false)[ \t]*([]},]|$))");
  return start.match(text.trim());
}

} // namespace

std::optional<std::string> afterMarker(StringRef line, ArrayRef<StringRef> words) {
  if (!line.ltrim().starts_with(';') || !line.contains_insensitive(words.front()))
    return std::nullopt;
  std::string text = plainText(line);
  StringRef rest = StringRef(text).ltrim("; \t");
  if (rest.consume_front(join(words, "-") + ":")) return rest.str();
  for (auto [index, word] : enumerate(words)) {
    if (index > 0) rest = rest.ltrim(" \t-_");
    if (!rest.consume_front_insensitive(word)) return std::nullopt;
  }
  rest = rest.ltrim();
  rest.consume_front(":");
  return looksLikeJson(rest) ? std::optional(rest.str()) : std::nullopt;
}

} // namespace lanediff
