#include "formats/summary_json.h"

#include "formats/json.h"
#include "formats/stored_json.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, seed, profiles, targets, opts, passes, llvm, mllvm,
                                   triage, guided, libdevice, shard)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unjudged, count, kernel, configuration, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pending, finding, features)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FeatureRecord, uses, repeats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Milestone, seconds, kernels, findings, opcodes, cpu, triage)

namespace {

Summary summaryFrom(const Json& json) {
  Summary summary{.settings = json.at("settings"),
                  .kernels = json.at("kernels"),
                  .opcodes = json.at("opcodes"),
                  .writtenBits = json.at("written_bits"),
                  .comparedBits = json.at("compared_bits"),
                  .totalCpu = json.at("cpu_seconds").at("total"),
                  .costs = json.at("cpu_seconds"),
                  .findings = json.at("findings"),
                  .pending = json.at("pending"),
                  .unsupported = json.at("unsupported"),
                  .undefined = json.at("undefined"),
                  .devices = json.at("devices"),
                  .features = json.at("features"),
                  .exercised = json.at("exercised"),
                  .codeFeatures = json.at("code_features"),
                  .timeline = json.at("timeline"),
                  .parts = json.at("parts"),
                  .missingShards = json.at("missing_shards")};
  for (const auto& entry : json.at("cross_check").items())
    summary.crossCheck[Json(entry.key())] = entry.value();
  for (const auto& entry : json.at("verdicts").items())
    summary.verdicts[Json(entry.key())] = entry.value();
  const Settings& settings = summary.settings;
  if (settings.targets.empty() || settings.opts.empty() || settings.passes.empty() ||
      settings.shard.index >= settings.shard.count || settings.shard.count > Shard::most)
    throw std::invalid_argument("its settings are impossible");
  return summary;
}

} // namespace

Json toJson(const Settings& settings) { return settings; }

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
            {"findings", summary.findings},
            {"pending", summary.pending},
            {"unsupported", summary.unsupported},
            {"undefined", summary.undefined},
            {"devices", summary.devices},
            {"cross_check", Json::object()},
            {"features", summary.features},
            {"exercised", summary.exercised},
            {"code_features", summary.codeFeatures},
            {"timeline", summary.timeline},
            {"parts", summary.parts},
            {"missing_shards", summary.missingShards}};
  for (auto [agreement, runs] : summary.crossCheck)
    json["cross_check"][nameOf(agreement).str()] = runs;
  json["cpu_seconds"]["total"] = summary.totalCpu;
  for (Verdict verdict : allVerdicts)
    json["verdicts"][nameOf(verdict).str()] = summary.count(verdict);
  return json;
}

Error parseStored(StringRef text, function_ref<void(const Json&)> read) {
  try {
    Json json = parseStoredJson(text);
    if (uint64_t format = json.at("format").get_ref<Json::number_unsigned_t&>();
        format > campaignFormat)
      return createStringError(
          formatv("campaign format {0} is newer than this lanediff, which reads format {1}", format,
                  campaignFormat));
    read(json);
    return Error::success();
  } catch (const std::exception& error) {
    return createStringError(Twine("not as a campaign wrote it: ") + error.what());
  }
}

Expected<Summary> parseSummary(StringRef text) {
  Summary summary;
  if (Error error = parseStored(text, [&](const Json& json) { summary = summaryFrom(json); }))
    return error;
  return summary;
}

} // namespace lanediff
