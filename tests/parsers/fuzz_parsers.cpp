// libFuzzer's entry points. The environment variable PARSER says which parser gets the input.
#include "core/random.h"
#include "executors/emulators.h"
#include "formats/code_file.h"
#include "formats/header.h"
#include "formats/record.h"
#include "formats/summary_json.h"
#include "reports/markdown.h"
#include "reports/pages.h"

using namespace llvm;
using namespace lanediff;
using Json = nlohmann::json;

namespace {

// Each says whether the input was accepted. Refusing it is fine; throwing or dying is not.

Expected<Launch> launchIn(StringRef text) {
  Expected<LocatedJson> json = LocatedJson::parse(extractHeader(text).value_or(text.str()), "");
  if (!json) return json.takeError();
  return parseLaunch(*json);
}

bool header(StringRef text) {
  if (std::optional<Record> record = expectedToOptional(recordIn(text, "")).value_or(std::nullopt))
    cantFail(recordIn(withRecord(text, *record), ""));
  std::optional<Launch> launch = expectedToOptional(launchIn(text));
  if (!launch) return false;
  std::string printed = printHeader(*launch);
  std::optional<Launch> again = expectedToOptional(launchIn(printed));
  if (!again || printHeader(*again) != printed) report_fatal_error("it does not read back");
  return true;
}

template <Backend Kind> bool code(StringRef bytes) {
  Code code{Kind, bytes.str()};
  consumeError(targetOf(code).takeError());
  return !std::holds_alternative<Failure>(signaturesIn(code));
}

bool summary(StringRef text) {
  std::optional<Summary> summary = expectedToOptional(parseSummary(text));
  return summary && !reports::indexPage(*summary, {}).empty() &&
         !reports::junit(*summary).empty() && !toJson(*summary).empty();
}

bool finding(StringRef text) {
  FindingFiles files;
  Error error = parseStored(text, [&](const Json& json) {
    files.finding = json.at("finding");
    files.data = json.at("exhibit");
  });
  return !errorToBool(std::move(error)) && !reports::findingPage(files).empty() &&
         !reports::bugReport(files).empty();
}

bool hasAccepted = false;

/// Without one, the run has shown nothing about what lies behind the first check.
void requireAnAcceptedInput() {
  if (hasAccepted) return;
  errs() << "the parser accepted no input, not even a seed\n";
  _Exit(1);
}

/// Puts an odd value somewhere in the document, which mutating bytes rarely does.
void disturb(Json& document, Random& random) {
  static const Json extremes = Json::parse(R"([null, true, 0, -1, 1, 7, 2147483648, 1e308, -1e308,
      0.5, 18446744073709551615, -9223372036854775808, "", "0x", "<&\"'`", "\u0000", [], {}, [[]]])");
  Json* node = &document;
  while (node->is_structured() && !node->empty() && (node == &document || random.below(8) != 0))
    node = &*std::next(node->begin(), random.below(node->size()));
  if (node->is_array() && !node->empty() && random.below(2) == 0)
    node->push_back(Json(node->front()));
  else
    *node = extremes[random.below(extremes.size())];
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const auto parse = [] {
    std::atexit(requireAnAcceptedInput);
    const char* name = getenv("PARSER");
    return std::map<StringRef, bool (*)(StringRef)>{{"header", header},
                                                    {"ptx", code<Backend::NVPTX>},
                                                    {"code-object", code<Backend::AMDGPU>},
                                                    {"summary", summary},
                                                    {"finding", finding}}
        .at(name ? name : "");
  }();
  hasAccepted |= parse(toStringRef(ArrayRef(data, size)));
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  Random random(seed);
  if (random.below(2) == 0)
    if (Json document = Json::parse(data, data + size, nullptr, /*allow_exceptions=*/false);
        document.is_object()) {
      disturb(document, random);
      if (std::string text = document.dump(); text.size() <= room) return copy(text, data) - data;
    }
  return LLVMFuzzerMutate(data, size, room);
}
// NOLINTEND(readability-identifier-naming)
