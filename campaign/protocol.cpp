#include "campaign/protocol.h"

#include "formats/finding_json.h"
#include "formats/json.h"
#include "process/message.h"

using namespace llvm;

namespace lanediff {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, verdict, detail, log, executor, opcodes, writtenBits,
                                   comparedBits, device, blame, agreement, rule)
namespace triage {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnosis, signature, finding, original, reduced)
} // namespace triage
} // namespace lanediff

namespace lanediff::campaign {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TryKernel, kernel, damping)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnose, name, text, configuration, seen, depth, budget, effort)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, kernel, configuration, judgement, data)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, runs, objections, features, exercised, codeFeatures,
                                   diagnosis, costs, breakdown)

std::string encodeTask(const Task& task) {
  nlohmann::json message = nlohmann::json::object();
  if (const auto* kernel = std::get_if<TryKernel>(&task)) message["try"] = *kernel;
  if (const auto* failure = std::get_if<Diagnose>(&task)) message["diagnose"] = *failure;
  return process::encode(message);
}

Task decodeTask(StringRef bytes) {
  nlohmann::json message = process::decode(bytes);
  if (message.contains("try")) return message["try"].get<TryKernel>();
  if (message.contains("diagnose")) return message["diagnose"].get<Diagnose>();
  return Flush{};
}

std::string encodeAnswer(const Answer& answer) { return process::encode(answer); }
Answer decodeAnswer(StringRef bytes) { return process::decode(bytes); }

} // namespace lanediff::campaign
