#include "campaign/guidance/seeds.h"

#include "formats/files.h"
#include "formats/output_folder.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/SHA1.h>

#include <queue>

using namespace llvm;
using support::endian::read16le;

namespace lanediff::campaign {
namespace {

constexpr uint8_t seedFormat = 1;

void append16(std::string& bytes, uint16_t value) { bytes += {char(value), char(value >> 8)}; }

/// As libFuzzer names its files.
std::string nameOf(StringRef input) {
  return toHex(SHA1::hash(arrayRefFromStringRef(input)), /*LowerCase=*/true);
}

bool isHash(StringRef name) { return name.size() == nameOf("").size() && all_of(name, isHexDigit); }

/// The format's number, the stamp, then the features. Empty if it is missing or of another format.
std::vector<uint32_t> readWords(const std::string& file) {
  std::string bytes = expectedToOptional(readFile(file)).value_or("");
  if (bytes.size() % sizeof(uint32_t) != 0) return {};
  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  std::copy_n(bytes.begin(), words.size() * sizeof(uint32_t),
              reinterpret_cast<char*>(words.data()));
  if (words.size() < 2 || words.front() != seedFormat) words.clear();
  return words;
}

} // namespace

std::string Seed::encode() const {
  std::string bytes(1, seedFormat);
  append16(bytes, configuration);
  for (const auto& section : genome) {
    append16(bytes, section.size());
    bytes += toStringRef(ArrayRef(section).take_front(uint16_t(section.size())));
  }
  return bytes;
}

Seed Seed::decode(StringRef bytes) {
  Seed seed;
  if (bytes.size() >= 3) seed.configuration = read16le(bytes.data() + 1);
  for (bytes = bytes.substr(3); bytes.size() >= 2;) {
    StringRef section = bytes.substr(2, read16le(bytes.data()));
    seed.genome.emplace_back(section.begin(), section.end());
    bytes = bytes.drop_front(2 + section.size());
  }
  if (seed.genome.empty()) seed.genome.resize(2);
  return seed;
}

Error SeedFolder::claim() const {
  auto recognize =
      [&](const std::set<std::string>& names) -> std::optional<std::vector<std::string>> {
    auto isOurs = [&](const std::string& name) {
      return isHash(name) && !readWords(path + "/features/" + name).empty();
    };
    bool isUnused = names == std::set<std::string>{"inputs"} && all_of(namesIn(inputs()), isHash);
    if (!names.contains("inputs") || !(isUnused || any_of(namesIn(path + "/features"), isOurs)))
      return std::nullopt;
    return std::vector<std::string>();
  };
  if (Error error = OutputFolder::claim(path, OutputFolder::Kind::Seeds, recognize).takeError())
    return error;
  if (std::error_code error = sys::fs::create_directories(inputs()))
    return createFileError(inputs(), error);
  return Error::success();
}

std::optional<std::vector<uint32_t>> SeedFolder::featuresOf(StringRef input) const {
  std::vector<uint32_t> words = readWords(path + "/features/" + nameOf(input));
  if (words.empty() || words[1] != stamp) return std::nullopt;
  return std::vector(words.begin() + 2, words.end());
}

void SeedFolder::remember(StringRef input, ArrayRef<uint32_t> features) const {
  std::vector<uint32_t> words{seedFormat, stamp};
  append_range(words, features);
  // Without it, the input is only compiled again.
  consumeError(
      writeFile(path + "/features/" + nameOf(input),
                {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)}));
}

Expected<SeedFolder::Minimized> SeedFolder::minimize() const {
  if (!sys::fs::is_directory(inputs()))
    return createStringError(path + ": not the seeds of a guided campaign: it has no inputs/");
  if (Error error = claim()) return error;
  std::set<std::string> names = namesIn(inputs()), kept;
  // Greedy cover: the input that adds most comes next. A gain can only shrink, so it is counted
  // again when the input's turn comes.
  std::priority_queue<std::pair<size_t, std::string>> gains;
  for (const std::string& name : names) gains.emplace(SIZE_MAX, name);
  DenseSet<uint64_t> covered;
  while (!gains.empty()) {
    std::string name = gains.top().second;
    gains.pop();
    std::vector<uint32_t> words = readWords(path + "/features/" + name);
    if (words.empty()) {
      kept.insert(name);
      continue;
    }
    size_t gain = count_if(drop_begin(words, 2),
                           [&](uint32_t feature) { return !covered.contains(feature); });
    if (gain == 0) continue;
    if (!gains.empty() && gain < gains.top().first) {
      gains.emplace(gain, name);
    } else {
      covered.insert_range(drop_begin(words, 2));
      kept.insert(name);
    }
  }
  // What is neither an input's features nor a leftover of one is the user's.
  for (const std::string& name : namesIn(path + "/features")) {
    std::string features = path + "/features/" + name;
    if (kept.contains(name) || !(names.contains(name) || isHash(name)) ||
        readWords(features).empty())
      continue;
    for (const std::string& file : {inputs() + "/" + name, features})
      if (std::error_code error = sys::fs::remove(file)) return createFileError(file, error);
  }
  return Minimized{names.size(), kept.size(), covered.size()};
}

} // namespace lanediff::campaign
