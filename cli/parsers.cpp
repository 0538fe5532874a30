#include "cli/parsers.h"

#include "compilers/toolchain.h"
#include "generators/profile.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::cli {

Parser text(std::string& into) {
  return [&](StringRef word) -> Error {
    if (word.empty()) return createStringError("it cannot be empty");
    into = word;
    return Error::success();
  };
}

Parser texts(std::vector<std::string>& into) {
  return [&](StringRef word) { return text(into.emplace_back())(word); };
}

Expected<uint64_t> parseNumber(StringRef word, uint64_t least, uint64_t most) {
  StringRef digits = word;
  unsigned radix = digits.consume_front("0x") ? 16 : 10;
  uint64_t value = 0;
  if (digits.getAsInteger(radix, value) || value < least || value > most)
    return createStringError(
        formatv("'{0}' is not a whole number from {1} to {2}", word, least, most));
  return value;
}

Expected<std::chrono::duration<double>> parseTime(StringRef word) {
  double seconds = 0;
  for (StringRef rest = word; !rest.empty();) {
    StringRef digits = rest.substr(0, rest.find_first_not_of("0123456789."));
    rest = rest.drop_front(digits.size());
    double unit = rest.consume_front("h") ? 3600 : rest.consume_front("m") ? 60 : 1;
    if (unit == 1) rest.consume_front("s");
    double amount = 0;
    if (digits.empty() || digits.getAsDouble(amount)) {
      seconds = 0;
      break;
    }
    seconds += amount * unit;
  }
  if (seconds <= 0 || seconds > 1e9)
    return createStringError("'" + word + "' is not a time such as 90s, 10m or 1h30m");
  return std::chrono::duration<double>(seconds);
}

Parser installation(Toolchain& into) {
  return [&](StringRef word) -> Error {
    Expected<Toolchain> named = toolchainAt(word);
    if (named) into = named->with(into.options);
    return named.takeError();
  };
}

Parser targets(std::vector<Target>& into) {
  return [&](StringRef word) -> Error {
    Expected<Target> target = Target::parse(word.trim());
    if (!target) return target.takeError();
    addOnce(into, *target);
    return Error::success();
  };
}

Parser levels(std::vector<CodeGenOptLevel>& into) {
  return [&](StringRef word) -> Error {
    Expected<uint64_t> level = parseNumber(word.trim(), 0, 3);
    if (!level) return level.takeError();
    addOnce(into, CodeGenOptLevel(*level));
    return Error::success();
  };
}

Parser profiles(std::vector<std::string>& into) {
  return [&](StringRef word) {
    addOnce(into, word.trim().str());
    sort(into);
    return generators::profilesNamed(into).takeError();
  };
}

} // namespace lanediff::cli
