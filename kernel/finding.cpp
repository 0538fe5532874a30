#include "kernel/finding.h"

#include "kernel/json.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

constexpr std::array allEvidence{Evidence::Emulated, Evidence::Corroborated, Evidence::Hardware,
                                 Evidence::Compiler};

template <class Range> auto named(const Json& name, const Range& all) {
  for (auto value : all)
    if (nameOf(value) == name.get<std::string>()) return value;
  throw std::invalid_argument("unknown name " + name.dump());
}

} // namespace

StringRef nameOf(Evidence evidence) {
  constexpr std::array names{"emulated", "corroborated", "hardware", "compiler"};
  return names[size_t(evidence)];
}

StringRef describe(Evidence evidence) {
  constexpr std::array texts{
      "seen on lanediff's emulator only, not on hardware",
      "seen on lanediff's emulator, not on hardware; compiled otherwise, the kernel passes there",
      "seen on a GPU", "no code was run; the tools fail by themselves"};
  return texts[size_t(evidence)];
}

std::string Finding::title() const {
  constexpr std::array what{"", "Wrong code", "Invalid code", "Crash", "Compiler hangs", "", ""};
  std::string text =
      formatv("[{0}] {1}", nameOf(configuration.target.backend).upper(), what[size_t(verdict)]);
  if (!analysis)
    return text + ": " +
           StringRef(detail).split('\n').first.split(", written").first.take_front(120).str();

  if (!signature.shape.empty()) text += " for " + join(signature.shape, ", ");
  if (!signature.telltales.empty()) text += " (emitted: " + join(signature.telltales, ", ") + ")";
  if (signature.selector == Selector::GlobalISel) text += " with GlobalISel";
  if (signature.cause.empty()) return text;
  StringRef cause = StringRef(signature.cause).split(" (in pass").first;
  cause.consume_front("LLVM ERROR: ");
  return text + ": " + cause.take_front(120).str();
}

void Finding::identifyBy(StringRef key) {
  id = formatv("{0}-{1}-{2:x-10}", nameOf(configuration.target.backend), nameOf(verdict),
               xxh3_64bits(key) >> 24);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Retrial, llvm, configuration, verdict)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Analysis, instructions, elsewhere)

void to_json(Json& json, const Signature& signature) {
  json = {{"backend", nameOf(signature.backend).str()},
          {"gisel", signature.selector == Selector::GlobalISel},
          {"verdict", signature.verdict},
          {"blame", signature.blame},
          {"cause", signature.cause},
          {"telling", signature.isTelling},
          {"traces", signature.traces},
          {"shape", signature.shape},
          {"operations", signature.operations},
          {"telltales", signature.telltales},
          {"wide", signature.isWide},
          {"pass", signature.pass},
          {"approximate", signature.isApproximate},
          {"flagged", signature.flagged}};
}

void from_json(const Json& json, Signature& signature) {
  signature = {named(json.at("backend"), allBackends),
               json.at("gisel") ? Selector::GlobalISel : Selector::SelectionDAG,
               json.at("verdict"),
               json.at("blame").get<std::optional<Blame>>(),
               json.at("cause"),
               json.at("telling"),
               json.at("traces"),
               json.at("shape"),
               json.at("operations"),
               json.at("telltales"),
               json.at("wide"),
               json.at("pass"),
               json.at("approximate"),
               json.value("flagged", std::set<std::string>())};
}

void to_json(Json& json, const Finding& finding) {
  json = finding.configuration;
  json.update({{"id", finding.id},
               {"title", finding.title()},
               {"verdict", finding.verdict},
               {"detail", finding.detail},
               {"executor", finding.executor},
               {"device", finding.device},
               {"blame", finding.blame},
               {"llvm", finding.llvm},
               {"evidence", nameOf(finding.evidence).str()},
               {"pass", finding.signature.pass},
               {"signature", finding.signature},
               {"analysis", finding.analysis},
               {"group", finding.group},
               {"count", finding.count},
               {"known", finding.known},
               {"seed", finding.seed},
               {"kernels", finding.kernels}});
}

void from_json(const Json& json, Finding& finding) {
  finding = {.id = json.at("id"),
             .verdict = json.at("verdict"),
             .configuration = json,
             .detail = json.at("detail"),
             .executor = json.at("executor"),
             .device = json.at("device"),
             .blame = json.at("blame").get<std::optional<Blame>>(),
             .llvm = json.at("llvm"),
             .evidence = named(json.at("evidence"), allEvidence),
             .signature = json.at("signature"),
             .analysis = json.at("analysis").get<std::optional<Analysis>>(),
             .group = json.at("group"),
             .count = json.at("count"),
             .known = json.at("known"),
             .seed = json.at("seed"),
             .kernels = json.at("kernels")};
  // It names a folder.
  if (finding.id.empty() || !all_of(finding.id, [](char c) { return isAlnum(c) || c == '-'; }))
    throw std::invalid_argument("bad finding id " + json.at("id").dump());
}

void to_json(Json& json, const Exhibit& exhibit) {
  json = {{"text", exhibit.text},
          {"upstream_command", exhibit.upstreamCommand},
          {"check_command", exhibit.checkCommand},
          {"inputs", exhibit.inputs},
          {"lanes", Json::array()},
          {"listing", exhibit.listing},
          {"log", exhibit.log}};
  for (const Lane& lane : exhibit.lanes)
    json["lanes"].push_back({{"element", lane.element},
                             {"thread", lane.thread},
                             {"expected", lane.expected},
                             {"actual", lane.actual},
                             {"wrong", lane.isWrong}});
}

void from_json(const Json& json, Exhibit& exhibit) {
  exhibit = {.text = json.value("text", ""),
             .upstreamCommand = json.at("upstream_command"),
             .checkCommand = json.at("check_command"),
             .inputs = json.at("inputs"),
             .listing = json.value("listing", ""),
             .log = json.value("log", "")};
  for (const Json& lane : json.at("lanes"))
    exhibit.lanes.push_back({lane.at("element"), lane.at("thread"), lane.at("expected"),
                             lane.at("actual"), lane.at("wrong")});
}

} // namespace lanediff
