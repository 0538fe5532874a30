#include "formats/summary_json.h"

#include "formats/files.h"
#include "formats/json.h"
#include "formats/stored_json.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unjudged, count, kernel, configuration, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetRuns, judged, unjudged)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OwnFault, kernel, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FeatureRecord, uses, repeats, seconds, discoveries)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Milestone, seconds, kernels, findings, opcodes, cpu, triage)

/// Merging and guidance go by a hash of this, so a key that not all campaigns need is left out.
static void to_json(Json& json, const Settings& settings) {
  json = {{"seed", settings.seed},       {"profiles", settings.profiles},
          {"targets", settings.targets}, {"opts", settings.opts},
          {"passes", settings.passes},   {"llvm", settings.llvm},
          {"mllvm", settings.mllvm},     {"triage", settings.triage},
          {"guided", settings.guided},   {"libdevice", settings.libdevice},
          {"shard", settings.shard}};
  if (settings.isOfFiles) json["files"] = true;
  if (!settings.baseline.empty()) json["baseline"] = settings.baseline;
  if (!settings.pool.empty()) json["pool"] = settings.pool;
  if (!settings.features.empty()) json["features"] = settings.features;
  if (settings.originals) json["from"] = *settings.originals;
  if (settings.varies) json["varies"] = true;
}

static void from_json(const Json& json, Settings& settings) {
  settings = {json.at("seed"),
              json.at("profiles"),
              json.at("targets"),
              json.at("opts"),
              json.at("passes"),
              json.at("llvm"),
              json.at("mllvm"),
              json.at("triage"),
              json.at("guided"),
              json.at("libdevice"),
              json.at("shard"),
              json.value("files", false),
              json.value("baseline", ""),
              json.value("pool", std::vector<Target>()),
              json.value("features", std::vector<std::string>()),
              json.value("from", std::optional<uint64_t>()),
              json.value("varies", false)};
}

static void to_json(Json& json, const Pending& failure) {
  json = {{"finding", failure.finding},
          {"features", failure.features},
          {"cut_short", failure.isCutShort}};
}

static void from_json(const Json& json, Pending& failure) {
  failure = {json.at("finding"), json.at("features"), json.value("cut_short", false)};
}

namespace {

/// For a summary that was stored without runs by target. A reason's runs are put down to the target
/// of its example, and the judged ones are shared among the targets on which any code ran.
void estimateTargets(Summary& summary) {
  uint64_t judged = summary.runs();
  for (const auto* reasons : {&summary.unsupported, &summary.undefined})
    for (const Unjudged& reason : make_second_range(*reasons)) {
      summary.targets[reason.configuration.target.name()].unjudged += reason.count;
      judged -= std::min(judged, reason.count);
    }
  uint64_t running = count_if(summary.opcodes, [](const auto& of) { return !of.second.empty(); });
  for (const auto& [target, opcodes] : summary.opcodes)
    if (!opcodes.empty() || running == 0)
      summary.targets[target].judged = judged / (running > 0 ? running : summary.opcodes.size());
}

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
                  .ownFaults = json.value("own_faults", std::vector<OwnFault>()),
                  .breakdown = json.value("breakdown", Json()).get<std::optional<std::string>>(),
                  .known = json.value("known", std::vector<std::string>()),
                  .knownCampaigns = json.value("known_campaigns", std::set<std::string>()),
                  .retried = json.value("retried", std::map<std::string, Verdict>()),
                  .oldFailures = json.value("old_failures", uint64_t{0}),
                  .devices = json.at("devices"),
                  .features = json.at("features"),
                  .exercised = json.at("exercised"),
                  .codeFeatures = json.at("code_features"),
                  .timeline = json.at("timeline"),
                  .parts = json.at("parts"),
                  .missingShards = json.at("missing_shards")};
  if (json.contains("state")) json["state"].get_to(summary.state);
  if (!summary.timeline.empty() && json["timeline"][0].contains("started"))
    summary.started.emplace(json["timeline"][0]["started"].get<uint32_t>());
  for (const auto& entry : json.at("cross_check").items())
    summary.crossCheck[Json(entry.key())] = entry.value();
  for (const auto& entry : json.at("verdicts").items())
    summary.verdicts[Json(entry.key())] = entry.value();
  if (json.contains("targets"))
    json["targets"].get_to(summary.targets);
  else
    estimateTargets(summary);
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
            {"targets", summary.targets},
            {"opcodes", summary.opcodes},
            {"compared_share", summary.comparedShare()},
            {"written_bits", summary.writtenBits},
            {"compared_bits", summary.comparedBits},
            {"cpu_seconds", summary.costs},
            {"findings", summary.findings},
            {"pending", summary.pending},
            {"unsupported", summary.unsupported},
            {"undefined", summary.undefined},
            {"own_faults", summary.ownFaults},
            {"breakdown", summary.breakdown},
            {"known", summary.known},
            {"known_campaigns", summary.knownCampaigns},
            {"retried", summary.retried},
            {"old_failures", summary.oldFailures},
            {"devices", summary.devices},
            {"cross_check", Json::object()},
            {"features", summary.features},
            {"exercised", summary.exercised},
            {"code_features", summary.codeFeatures},
            {"timeline", summary.timeline},
            {"parts", summary.parts},
            {"missing_shards", summary.missingShards},
            {"state", summary.state}};
  // Outside the timeline and the CPU times, two runs of one campaign write the same.
  if (summary.started && !summary.timeline.empty())
    json["timeline"][0]["started"] = summary.started->count();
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

Error readStored(const std::string& path, function_ref<void(const Json&)> read) {
  Expected<std::string> text = readFile(path);
  if (!text) return text.takeError();
  if (Error error = parseStored(*text, read)) return createFileError(path, std::move(error));
  return Error::success();
}

std::string printStored(Json object) {
  object["format"] = campaignFormat;
  return printJson(object, Layout::Indented);
}

Expected<Summary> parseSummary(StringRef text) {
  Summary summary;
  if (Error error = parseStored(text, [&](const Json& json) { summary = summaryFrom(json); }))
    return error;
  return summary;
}

} // namespace lanediff
