#include "campaign/ledger.h"

#include "triage/exhibit.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

constexpr size_t mostReasons = 200;
constexpr size_t mostDisagreements = 100;
constexpr size_t mostMilestones = 200;

void tally(std::map<std::string, reports::Unjudged>& reasons, const Run& run) {
  std::string reason = triage::generalize(run.judgement.detail);
  if (reasons.size() >= mostReasons && !reasons.contains(reason)) reason = "others";
  ++reasons
        .try_emplace(reason,
                     reports::Unjudged{0, run.kernel, run.configuration, run.judgement.detail})
        .first->second.count;
}

} // namespace

Ledger::Ledger(const reports::Folder& folder, reports::Summary summary, CompilerOptions compiler,
               Docket::Announce announce)
    : folder(folder), totals(std::move(summary)), compiler(std::move(compiler)),
      earlierCpu(totals.totalCpu),
      earlierSeconds(totals.timeline.empty() ? 0 : totals.timeline.back().seconds),
      docket(folder, totals, std::move(announce)) {}

Error Ledger::receive(Outcome outcome) {
  totals.costs += outcome.answer.costs;
  if (const auto* failure = std::get_if<Diagnose>(&outcome.order))
    return failure->depth == triage::Depth::Finding
               ? docket.resolve(*failure, std::move(outcome.answer.diagnosis))
               : Error::success();
  const auto* tried = std::get_if<TryKernel>(&outcome.order);
  if (!tried) return enterObjections(outcome.answer);

  early.emplace(tried->kernel, std::move(outcome.answer));
  while (auto next = early.extract(totals.settings.shard.kernelAt(totals.kernels)))
    if (Error error = enterKernel(next.mapped())) return error;
  return Error::success();
}

Error Ledger::enterKernel(Answer& answer) {
  ++totals.kernels;
  if (totals.settings.triage)
    for (const std::string& feature : answer.features) ++totals.features[feature].uses;
  for (const auto& [operation, type] : answer.exercised) ++totals.exercised[operation][type];
  for (uint32_t feature : answer.codeFeatures) codeFeatures.insert(feature);
  totals.codeFeatures = std::max(totals.codeFeatures, codeFeatures.size());
  for (Run& run : answer.runs)
    if (Error error = enter(run, answer.features)) return error;
  return enterObjections(answer);
}

Error Ledger::enterObjections(Answer& answer) {
  for (Run& run : answer.objections) {
    --totals.verdicts[Verdict::Pass];
    ++totals.verdicts[run.judgement.verdict];
    if (Error error = file(run, {})) return error;
  }
  return Error::success();
}

Error Ledger::enter(Run& run, ArrayRef<std::string> features) {
  const Judgement& judgement = run.judgement;
  ++totals.verdicts[judgement.verdict];
  totals.opcodes[run.configuration.target.name()].insert(judgement.opcodes.begin(),
                                                         judgement.opcodes.end());
  if (!judgement.device.empty()) ++totals.devices[judgement.device];
  if (judgement.agreement) ++totals.crossCheck[*judgement.agreement];
  totals.writtenBits += judgement.writtenBits;
  totals.comparedBits += judgement.comparedBits;
  if (judgement.verdict == Verdict::Unsupported) tally(totals.unsupported, run);
  if (judgement.verdict == Verdict::Undefined) tally(totals.undefined, run);
  if (judgement.blame == Blame::Emulator &&
      totals.crossCheck[*judgement.agreement] <= mostDisagreements)
    return folder.addDisagreement(run.kernel, run.configuration, judgement.detail,
                                  run.exhibit->text);
  return isFinding(judgement.verdict) ? file(run, features) : Error::success();
}

Error Ledger::file(Run& run, ArrayRef<std::string> features) {
  Finding failure = triage::findingOf(run.judgement, run.configuration, compiler);
  failure.seed = totals.settings.seed;
  failure.kernels = {run.kernel};
  return docket.file(std::move(failure), std::move(*run.exhibit), features);
}

/// The last milestone moves along until it is far enough from the one before it.
void Ledger::markTime(double seconds) {
  std::vector<reports::Milestone>& timeline = totals.timeline;
  if (timeline.size() > 1 && timeline.back().seconds - timeline.end()[-2].seconds <
                                 std::max(1.0, seconds / mostMilestones))
    timeline.pop_back();
  timeline.push_back({seconds, totals.kernels, totals.findings.size(), totals.distinctOpcodes(),
                      totals.totalCpu.count(), totals.costs.triage.count()});
}

Error Ledger::save(process::Seconds elapsed, process::Seconds cpuTime) {
  totals.totalCpu = earlierCpu + cpuTime;
  markTime(earlierSeconds + elapsed.count());
  return docket.save();
}

} // namespace lanediff::campaign
