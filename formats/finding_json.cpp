#include "formats/finding_json.h"

#include "formats/json.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
using namespace llvm;
using Json = nlohmann::json;

namespace lanediff {
namespace {

constexpr std::array allEvidence{Evidence::Emulated, Evidence::Corroborated, Evidence::Hardware,
                                 Evidence::Compiler, Evidence::Reference};

template <class Range> auto named(const Json& name, const Range& all) {
  for (auto value : all)
    if (nameOf(value) == name.get<std::string>()) return value;
  throw std::invalid_argument("unknown name " + name.dump());
}

/// A signature that was stored without "running_pass" has that, and ptxas's name, in its cause.
void splitCause(Signature& signature) {
  StringRef cause = signature.cause;
  signature.isByPtxas = cause.consume_front("ptxas: ") || cause.consume_front("ptxas died: ");
  cause.consume_back(" (line N)");
  auto [complaint, pass] = cause.rsplit(" (in pass '");
  pass.consume_back("')");
  signature.runningPass = pass;
  signature.cause = complaint.str();
}

} // namespace

static void to_json(Json& json, const Retrial& retrial) {
  json = {{"llvm", retrial.configuration.compiler.version},
          {"configuration", retrial.configuration},
          {"verdict", retrial.verdict}};
}

static void from_json(const Json& json, Retrial& retrial) {
  retrial = {json.at("configuration"), json.at("verdict")};
  retrial.configuration.compiler.version = json.at("llvm");
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, date, llvm)

static void to_json(Json& json, const Stage& stage) {
  json = {{"kind", nameOf(stage.kind).str()},
          {"pass", stage.pass},
          {"instance", stage.instance},
          {"option", stage.option}};
}

static void from_json(const Json& json, Stage& stage) {
  stage = {named(json.at("kind"), enum_seq_inclusive(Stage::Kind{}, Stage::Kind::Elimination,
                                                     force_iteration_on_noniterable_enum)),
           json.at("pass"), json.at("instance"), json.value("option", "")};
}

static void to_json(Json& json, const Analysis& analysis) {
  json = {{"instructions", analysis.instructions},
          {"elsewhere", analysis.elsewhere},
          {"stage", analysis.stage},
          {"in_doubt", analysis.isInDoubt},
          {"first_failing", analysis.firstFailing},
          {"last_without", analysis.lastWithout}};
}

static void from_json(const Json& json, Analysis& analysis) {
  analysis = {json.at("instructions"),
              json.at("elsewhere"),
              json.value("stage", Json()).get<std::optional<Stage>>(),
              json.value("in_doubt", false),
              json.value("first_failing", ""),
              json.value("last_without", "")};
}

void to_json(Json& json, const Identity& identity) {
  json = {{"backend", identity.backend},
          {"gisel", identity.selector == Selector::GlobalISel},
          {"verdict", identity.verdict},
          {"blame", identity.blame},
          {"cause", identity.cause},
          {"pass", identity.pass},
          {"place", identity.place},
          {"operations", identity.step.operations},
          {"instructions", identity.step.instructions},
          {"needs", identity.step.needs}};
}

void from_json(const Json& json, Identity& identity) {
  identity = {json.at("backend").get<std::optional<Backend>>(),
              json.at("gisel") ? Selector::GlobalISel : Selector::SelectionDAG,
              json.at("verdict"),
              json.at("blame"),
              json.at("cause"),
              json.at("pass"),
              json.at("place"),
              {json.at("operations"), json.at("instructions"), json.at("needs")}};
}

void to_json(Json& json, const Signature& signature) {
  json = {{"backend", signature.backend},
          {"gisel", signature.selector == Selector::GlobalISel},
          {"verdict", signature.verdict},
          {"blame", signature.blame},
          {"cause", signature.cause},
          {"running_pass", signature.runningPass},
          {"ptxas", signature.isByPtxas},
          {"telling", signature.isTelling},
          {"traces", signature.traces},
          {"shape", signature.shape},
          {"operations", signature.operations},
          {"telltales", signature.specialOpcodes},
          {"wide", signature.isWide},
          {"pass", signature.pass},
          {"approximate", signature.isApproximate},
          {"flagged", signature.flagged}};
}

void from_json(const Json& json, Signature& signature) {
  signature = {json.at("backend"),
               json.at("gisel") ? Selector::GlobalISel : Selector::SelectionDAG,
               json.at("verdict"),
               json.at("blame").get<std::optional<Blame>>(),
               json.at("cause"),
               json.value("running_pass", ""),
               json.value("ptxas", false),
               json.at("telling"),
               json.at("traces"),
               json.at("shape"),
               json.at("operations"),
               json.at("telltales"),
               json.at("wide"),
               json.at("pass"),
               json.at("approximate"),
               json.value("flagged", std::set<std::string>())};
  if (!json.contains("running_pass")) splitCause(signature);
}

void to_json(Json& json, const Finding& finding) {
  json = finding.configuration;
  json.update({{"id", finding.id},
               {"title", finding.title},
               {"verdict", finding.verdict},
               {"detail", finding.detail},
               {"executor", finding.executor},
               {"device", finding.device},
               {"blame", finding.blame},

               {"evidence", nameOf(finding.evidence).str()},
               {"pass", finding.guiltyPass()},
               {"signature", finding.signature},
               {"identities", finding.identities},
               {"backends", finding.backends},
               {"families", familiesOf(finding)},
               {"analysis", finding.analysis},
               {"group", finding.group},
               {"count", finding.count},
               {"known", finding.known},
               {"known_as", finding.knownAs},
               {"similar", finding.similar},
               {"repeats", finding.repeats},
               {"files", finding.files},
               {"seed", finding.seed},
               {"kernels", finding.kernels},
               {"baseline", finding.baseline},
               {"first_seen", finding.firstSeen},
               {"last_seen", finding.lastSeen},
               {"fixed", finding.fixed},
               {"everyday", finding.isEveryday},
               {"only_rule_broken", finding.breaksOnlyRule},
               {"corpus_bug", finding.corpusBug}});
}

void from_json(const Json& json, Finding& finding) {
  finding = {.id = json.at("id"),
             .title = json.at("title"),
             .verdict = json.at("verdict"),
             .configuration = json,
             .detail = json.at("detail"),
             .executor = json.at("executor"),
             .device = json.at("device"),
             .blame = json.at("blame").get<std::optional<Blame>>(),

             .evidence = named(json.at("evidence"), allEvidence),
             .signature = json.at("signature"),
             .identities = json.value("identities", std::vector<Identity>()),
             .backends = json.value("backends", std::set<Backend>()),
             .analysis = json.at("analysis").get<std::optional<Analysis>>(),
             .group = json.at("group"),
             .count = json.at("count"),
             .known = json.at("known"),
             .knownAs = json.value("known_as", Json()).get<std::optional<std::string>>(),
             .similar = json.value("similar", std::vector<std::string>()),
             .repeats = json.value("repeats", 0U),
             .seed = json.at("seed"),
             .kernels = json.at("kernels"),
             .files = json.value("files", std::set<std::string>())};
  json.value("baseline", Json()).get_to(finding.baseline);
  json.value("first_seen", Json()).get_to(finding.firstSeen);
  json.value("last_seen", Json()).get_to(finding.lastSeen);
  json.value("fixed", Json()).get_to(finding.fixed);
  json.value("everyday", Json()).get_to(finding.isEveryday);
  finding.breaksOnlyRule = json.value("only_rule_broken", false);
  json.value("corpus_bug", Json()).get_to(finding.corpusBug);
  finding.backends.insert(finding.configuration.target.backend);
  // It names a folder.
  if (finding.id.empty() || !all_of(finding.id, [](char c) { return isAlnum(c) || c == '-'; }))
    throw std::invalid_argument("bad finding id " + json.at("id").dump());
}

static void to_json(Json& json, const TraceStep& step) {
  json = {
      {"instruction", step.instruction}, {"result", step.result}, {"source", step.source},
      {"expected", step.expected},       {"line", step.line},     {"source_line", step.sourceLine}};
}

static void from_json(const Json& json, TraceStep& step) {
  step = {json.at("instruction"), json.at("result"),
          json.at("source"),      json.at("expected").get<std::optional<std::string>>(),
          json.value("line", 0U), json.value("source_line", 0U)};
}

void to_json(Json& json, const ReportData& data) {
  json = {{"text", data.text},
          {"upstream_command", data.upstreamCommand},
          {"check_command", data.checkCommand},
          {"inputs", data.inputs},
          {"lanes", Json::array()},
          {"listing", data.listing},
          {"log", data.log},
          {"trace", data.trace},
          {"baseline_listing", data.baselineListing},
          {"program", data.program},
          {"summary", data.summary},
          {"test", data.test},
          {"fault_lines", data.faultLines}};
  for (const Lane& lane : data.lanes)
    json["lanes"].push_back({{"element", lane.element},
                             {"thread", lane.thread},
                             {"expected", lane.expected},
                             {"actual", lane.actual},
                             {"wrong", lane.isWrong}});
}

void from_json(const Json& json, ReportData& data) {
  data = {.text = json.value("text", ""),
          .upstreamCommand = json.at("upstream_command"),
          .checkCommand = json.at("check_command"),
          .inputs = json.at("inputs"),
          .listing = json.value("listing", ""),
          .log = json.value("log", ""),
          .trace = json.value("trace", std::vector<TraceStep>()),
          .baselineListing = json.value("baseline_listing", ""),
          .program = json.value("program", ""),
          .summary = json.value("summary", ""),
          .test = json.value("test", ""),
          .faultLines = json.value("fault_lines", std::set<unsigned>())};
  for (const Json& lane : json.at("lanes"))
    data.lanes.push_back({lane.at("element"), lane.at("thread"), lane.at("expected"),
                          lane.at("actual"), lane.at("wrong")});
}

} // namespace lanediff
