#include "executors/code_features.h"

#include "executors/listing.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff {
namespace {

bool isWordPart(char c) { return isAlnum(c) || StringRef("_%$.").contains(c); }

/// Without label, address, guard or comment. Empty if the line has no instruction.
StringRef instructionIn(StringRef line) {
  line = line.split("//").first.trim();
  if (line.starts_with('@') || line.starts_with("0x")) line = line.drop_until(isSpace).ltrim();
  return !line.empty() && isLower(line.front()) && !line.ends_with(':') ? line : StringRef();
}

/// "v3" for both `v3` and `v[3:4]`; empty for what is no register.
std::string registerAt(StringRef word, StringRef rest) {
  if (word.starts_with('%') || word.starts_with("vcc")) return word.str();
  if (!StringRef("vsa").contains(word.front())) return "";
  if (word.size() == 1 && rest.consume_front("[")) return (word + rest.take_while(isDigit)).str();
  return word.size() > 1 && isDigit(word[1]) ? word.split('.').first.str() : "";
}

} // namespace

std::vector<uint32_t> featuresOf(StringRef listing) {
  std::vector<uint32_t> features;
  StringMap<StringRef> producers;
  for (StringRef line : split(listing, '\n')) {
    StringRef rest = instructionIn(line),
              opcode = rest.take_while([](char c) { return isWordPart(c) || c == ':'; });
    if (opcode.empty()) continue;
    std::string form = opcode.str();
    std::optional<std::string> written;
    for (rest = rest.drop_front(opcode.size()); !rest.empty();) {
      StringRef word = rest.take_while(isWordPart);
      if (word.empty()) {
        if (!isSpace(rest.front()) && rest.front() != '+') form += rest.front();
        rest = rest.drop_front();
        continue;
      }
      rest = rest.drop_front(word.size());
      std::string name = registerAt(word, rest);
      if (!name.empty())
        form += word.rtrim("0123456789").take_until(isDigit);
      else if (isDigit(word.front()))
        form += 'N';
      else // A modifier of AMDGPU's counts by name, and any symbol as "S".
        form += opcode.contains('.') || !opcode.contains('_') || word.contains('.') ? "S" : word;

      if (!written && !opcode.contains("store") && !opcode.starts_with("st."))
        written = name;
      else if (auto producer = producers.find(name); !name.empty() && producer != producers.end())
        features.push_back(xxh3_64bits((producer->second + ">" + opcode).str()));
    }
    if (written) producers[*written] = opcode;
    features.push_back(xxh3_64bits(form));
  }
  sort(features);
  features.erase(unique(features), features.end());
  return features;
}

std::vector<uint32_t> featuresOf(const Code& code) { return featuresOf(listingOf(code)); }

} // namespace lanediff
