#include "reports/summary.h"

#include "kernel/json.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::reports {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, seed, profiles, targets, opts, passes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unjudged, count, kernel, configuration, detail)

namespace {

Finding findingFrom(const Json& json) {
  return {.id = json.at("id"),
          .verdict = json.at("verdict"),
          .configuration = json,
          .detail = json.at("detail"),
          .executor = json.at("executor"),
          .device = json.at("device"),
          .blame = json.at("blame").get<std::optional<Blame>>(),
          .count = json.at("count"),
          .known = json.at("known"),
          .seed = json.at("seed"),
          .kernels = json.at("kernels")};
}

Summary summaryFrom(const Json& json) {
  Summary summary{.settings = json.at("settings"),
                  .kernels = json.at("kernels"),
                  .opcodes = json.at("opcodes"),
                  .writtenBits = json.at("written_bits"),
                  .comparedBits = json.at("compared_bits"),
                  .totalCpu = json.at("cpu_seconds").at("total"),
                  .costs = json.at("cpu_seconds"),
                  .unsupported = json.at("unsupported"),
                  .undefined = json.at("undefined"),
                  .devices = json.at("devices")};
  for (const auto& entry : json.at("cross_check").items())
    summary.crossCheck[Json(entry.key())] = entry.value();
  for (const auto& entry : json.at("verdicts").items())
    summary.verdicts[Json(entry.key())] = entry.value();
  for (const Json& finding : json.at("findings")) summary.findings.push_back(findingFrom(finding));
  return summary;
}

} // namespace

uint64_t Summary::runs() const { return sum_of(make_second_range(verdicts)); }

uint64_t Summary::count(Verdict verdict) const {
  auto entry = verdicts.find(verdict);
  return entry == verdicts.end() ? 0 : entry->second;
}

double Summary::comparedShare() const {
  return writtenBits == 0 ? 0 : double(comparedBits) / double(writtenBits);
}

Json toJson(const Settings& settings) { return settings; }

Json toJson(const Finding& finding) {
  Json json = finding.configuration;
  json.update({{"id", finding.id},
               {"verdict", finding.verdict},
               {"detail", finding.detail},
               {"executor", finding.executor},
               {"device", finding.device},
               {"blame", finding.blame},
               {"count", finding.count},
               {"known", finding.known},
               {"seed", finding.seed},
               {"kernels", finding.kernels}});
  return json;
}

Json toJson(const Summary& summary) {
  Json json{{"format", campaignFormat},
            {"settings", summary.settings},
            {"kernels", summary.kernels},
            {"runs", summary.runs()},
            {"opcodes", summary.opcodes},
            {"compared_share", summary.comparedShare()},
            {"written_bits", summary.writtenBits},
            {"compared_bits", summary.comparedBits},
            {"cpu_seconds", summary.costs},
            {"findings", Json::array()},
            {"unsupported", summary.unsupported},
            {"undefined", summary.undefined},
            {"devices", summary.devices},
            {"cross_check", Json::object()}};
  for (auto [agreement, runs] : summary.crossCheck)
    json["cross_check"][nameOf(agreement).str()] = runs;
  json["cpu_seconds"]["total"] = summary.totalCpu;
  for (Verdict verdict : allVerdicts)
    json["verdicts"][nameOf(verdict).str()] = summary.count(verdict);
  for (const Finding& finding : summary.findings) json["findings"].push_back(toJson(finding));
  return json;
}

Expected<Summary> parseSummary(StringRef text) {
  try {
    Json json = Json::parse(text);
    if (unsigned format = json.at("format"); format > campaignFormat)
      return createStringError(
          formatv("campaign format {0} is newer than this lanediff, which reads format {1}", format,
                  campaignFormat));
    return summaryFrom(json);
  } catch (const std::exception& error) {
    return createStringError(Twine("not a campaign's summary: ") + error.what());
  }
}

} // namespace lanediff::reports
