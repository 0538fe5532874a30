#include "campaign/protocol.h"

#include "formats/finding_json.h"
#include "formats/result_json.h"
#include "process/message.h"

using namespace llvm;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FindingFiles, finding, data, original)

namespace triage {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Seen, shape, operations, identities)
} // namespace triage

namespace findings {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Triaged, verdict, signature, identities, backends, text, isOld,
                                   files)
} // namespace findings

namespace campaign {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TryKernel, kernel, damping, timeLeft)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnose, id, kernel, text, configuration, seen, known, depth,
                                   isReduced, isByPtxas, hangs, budget, effort)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, kernel, configuration, result, files, isOld)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, runs, revisions, features, exercised, codeFeatures,
                                   triaged, costs, breakdown)

static void to_json(nlohmann::json& /*json*/, const Flush& /*task*/) {}
static void from_json(const nlohmann::json& /*json*/, Flush& /*task*/) {}

Run runOf(uint64_t kernel, const triage::Observation& seen) {
  Run run{kernel, seen.configuration, seen.result};
  run.isOld = seen.stands(BaselineRun::Standing::Old);
  if ((seen.fails() && !run.isOld) || seen.result.blame == Blame::Emulator)
    run.files = findings::filesOf(seen);
  return run;
}

std::string encodeTask(const Task& task) { return process::encode(task); }

Task decodeTask(StringRef bytes) { return process::decode(bytes).get<Task>(); }

std::string encodeAnswer(const Answer& answer) { return process::encode(answer); }

Answer decodeAnswer(StringRef bytes) { return process::decode(bytes); }

} // namespace campaign
} // namespace lanediff
