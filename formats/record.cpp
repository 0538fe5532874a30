#include "formats/record.h"

#include "formats/files.h"
#include "formats/json.h"
#include "formats/located_json.h"
#include "formats/marker.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

constexpr StringLiteral marker = "LANEDIFF-RECORD:";

std::optional<std::string> jsonIn(StringRef line) {
  return afterMarker(line, {"LANEDIFF", "RECORD"});
}

/// Without its line ending. It is empty, at the start of the text, if there is none.
StringRef recordLine(StringRef text) {
  text.consume_front("\xef\xbb\xbf");
  for (StringRef line : split(text, '\n'))
    if (jsonIn(line)) return line.rtrim();
  return text.take_front(0);
}

Record recordFrom(const Json& json) {
  if (json.contains("format") && !json["format"].is_number_unsigned())
    throw std::invalid_argument("\"format\" is not a whole number");
  if (json.value("format", uint64_t{recordFormat}) > recordFormat)
    throw std::invalid_argument("format " + json["format"].dump() + " is newer than this lanediff");
  for (const auto& entry : json.items())
    if (!is_contained({"format", "target", "opt", "passes", "mllvm", "same_as", "reduced",
                       "compile_memory", "cards", "verdicts", "note", "upstream"},
                      entry.key()))
      throw std::invalid_argument("unknown key \"" + entry.key() + '"');
  if (!is_contained({0, 1, 2, 3}, json.at("opt")))
    throw std::invalid_argument("\"opt\" is not 0 to 3");

  Record record{{json.at("target"),
                 json.at("opt"),
                 json.value("passes", noPasses.str()),
                 {.options = json.value("mllvm", std::vector<std::string>())}}};
  record.sameAs = json.value("same_as", "");
  record.isReduced = json.value("reduced", false);
  if (auto memory = json.find("compile_memory"); memory != json.end()) {
    if (!memory->is_number_unsigned() || *memory < 1 || *memory > UINT_MAX)
      throw std::invalid_argument("\"compile_memory\" is not a number of MiB");
    record.compileMemory = memory->get<unsigned>();
  }
  record.note = json.value("note", "");
  json.value("upstream", Json()).get_to(record.upstream);
  for (const Json& card : json.value("cards", Json::array()))
    record.cards.push_back(
        {card.at("device"), card.at("hardware"), card.at("llvm"), card.at("confirms")});
  for (const auto& [version, verdict] : json.at("verdicts").get<std::map<std::string, Verdict>>()) {
    unsigned major = 0;
    if (!to_integer(version, major, 10))
      throw std::invalid_argument('"' + version + "\" is not a major version of LLVM");
    record.verdicts[major] = verdict;
  }
  return record;
}

} // namespace

Expected<std::optional<Record>> recordIn(StringRef caseText, StringRef path) {
  StringRef line = recordLine(caseText);
  if (line.empty()) return std::nullopt;
  size_t linesBefore = caseText.take_front(line.data() - caseText.data()).count('\n');
  Expected<LocatedJson> json =
      LocatedJson::parse(std::string(linesBefore, '\n') + *jsonIn(line), path);
  if (!json) return json.takeError();
  try {
    return recordFrom(json->root());
  } catch (const std::exception& error) {
    return errorAt(path, linesBefore + 1, Twine("bad record: ") + error.what());
  }
}

std::string withoutRecord(StringRef caseText) {
  StringRef old = recordLine(caseText);
  if (old.empty()) return caseText.str();
  size_t start = old.data() - caseText.data();
  return (caseText.take_front(start) + caseText.substr(start).split('\n').second).str();
}

std::string withRecord(StringRef caseText, const Record& record) {
  const Configuration& configuration = record.configuration;
  std::string line = formatv(R"(; {0} {{"format": {1}, "target": "{2}", "opt": {3})", marker,
                             recordFormat, configuration.target.name(), int(configuration.opt));
  if (configuration.passes != noPasses)
    line += R"(, "passes": )" + Json(configuration.passes).dump();
  if (!configuration.compiler.options.empty())
    line += R"(, "mllvm": )" + Json(configuration.compiler.options).dump();
  if (!record.sameAs.empty()) line += R"(, "same_as": )" + Json(record.sameAs).dump();
  if (record.isReduced) line += R"(, "reduced": true)";
  if (record.compileMemory) line += R"(, "compile_memory": )" + utostr(*record.compileMemory);
  auto quote = [](const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  };
  auto print = [&](const CardRun& card) {
    return formatv(R"({{"device": {0}, "hardware": {1}, "llvm": {2}, "confirms": {3}})",
                   quote(card.device), card.isHardware, card.llvm, card.confirms)
        .str();
  };
  if (!record.cards.empty())
    line += R"(, "cards": [)" + join(map_range(record.cards, print), ", ") + "]";
  line += R"(, "verdicts": {)";
  ListSeparator comma;
  for (auto [major, verdict] : record.verdicts)
    line += formatv(R"({0}"{1}": "{2}")", StringRef(comma), major, nameOf(verdict));
  line += '}';
  if (const std::optional<Upstream>& upstream = record.upstream)
    line += formatv(R"(, "upstream": {{"status": "{0}"{1}})", nameOf(upstream->status),
                    upstream->url.empty() ? "" : R"(, "url": )" + quote(upstream->url));
  if (!record.note.empty()) line += R"(, "note": )" + quote(record.note);

  StringRef old = recordLine(caseText);
  return caseText.str().replace(old.data() - caseText.data(), old.size(),
                                line + (old.empty() ? "}\n" : "}"));
}

} // namespace lanediff
