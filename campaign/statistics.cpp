#include "campaign/statistics.h"

#include "triage/report_data.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

constexpr size_t mostReasons = 200;
constexpr size_t mostDisagreements = 100;
constexpr size_t mostMilestones = 200;

void tally(std::map<std::string, Unjudged>& reasons, const Run& run) {
  std::string reason = triage::generalize(run.judgement.detail);
  if (reasons.size() >= mostReasons && !reasons.contains(reason)) reason = "others";
  ++reasons.try_emplace(reason, Unjudged{0, run.kernel, run.configuration, run.judgement.detail})
        .first->second.count;
}

/// The same wrong value in the same place, from one kernel on two processors of a backend, is one
/// bug, and is reduced once.
bool failAlike(const Run& one, const Run& other) {
  auto failure = [](const Run& run) {
    const Target& target = run.configuration.target;
    const Result& judgement = run.judgement;
    return std::tie(target.backend, target.selector, judgement.verdict, judgement.executor,
                    judgement.detail);
  };
  return one.judgement.verdict == Verdict::WrongCode && failure(one) == failure(other);
}

} // namespace

Statistics::Statistics(const findings::CampaignFolder& folder, Summary summary,
                       CompilerOptions compiler, FindingStore::Announce announce)
    : folder(folder), totals(std::move(summary)), compiler(std::move(compiler)),
      earlierCpu(totals.totalCpu),
      earlierSeconds(totals.timeline.empty() ? 0 : totals.timeline.back().seconds),
      store(folder, totals, std::move(announce)) {}

Error Statistics::receive(CompletedTask done) {
  totals.costs += done.answer.costs;
  if (const auto* failure = std::get_if<Diagnose>(&done.task))
    return failure->depth == triage::Depth::Finding
               ? store.resolve(*failure, std::move(done.answer.diagnosis))
               : Error::success();
  const auto* tried = std::get_if<TryKernel>(&done.task);
  if (!tried) return enterObjections(done.answer);

  early.emplace(tried->kernel, std::move(done.answer));
  while (auto next = early.extract(totals.settings.shard.kernelAt(totals.kernels)))
    if (Error error = enterKernel(next.mapped())) return error;
  return Error::success();
}

Error Statistics::enterKernel(Answer& answer) {
  ++totals.kernels;
  if (totals.settings.triage)
    for (const std::string& feature : answer.features) ++totals.features[feature].uses;
  for (const auto& [operation, type] : answer.exercised) ++totals.exercised[operation][type];
  for (uint32_t feature : answer.codeFeatures) codeFeatures.insert(feature);
  totals.codeFeatures = std::max(totals.codeFeatures, codeFeatures.size());
  for (Run& run : answer.runs) {
    if (Error error = enter(run)) return error;
    if (!isFinding(run.judgement.verdict)) continue;
    auto isTwin = [&](const Run& other) {
      return &other == &run || (totals.settings.triage && failAlike(run, other));
    };
    if (&*find_if(answer.runs, isTwin) == &run)
      if (Error error = file(run, answer.features, count_if(answer.runs, isTwin))) return error;
  }
  return enterObjections(answer);
}

Error Statistics::enterObjections(Answer& answer) {
  for (Run& run : answer.objections) {
    --totals.verdicts[Verdict::Pass];
    ++totals.verdicts[run.judgement.verdict];
    if (Error error = file(run, {}, 1)) return error;
  }
  return Error::success();
}

Error Statistics::enter(const Run& run) {
  const Result& judgement = run.judgement;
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
    return folder.addDisagreement(run.kernel, run.configuration, judgement.detail, run.data->text);
  return Error::success();
}

Error Statistics::file(Run& run, ArrayRef<std::string> features, uint64_t count) {
  Finding failure = triage::findingOf(run.judgement, run.configuration, compiler);
  failure.seed = totals.settings.seed;
  failure.kernels = {run.kernel};
  failure.count = count;
  return store.file(std::move(failure), std::move(*run.data), features);
}

/// The last milestone moves along until it is far enough from the one before it.
void Statistics::markTime(double seconds) {
  std::vector<Milestone>& timeline = totals.timeline;
  if (timeline.size() > 1 && timeline.back().seconds - timeline.end()[-2].seconds <
                                 std::max(1.0, seconds / mostMilestones))
    timeline.pop_back();
  timeline.push_back({seconds, totals.kernels, totals.findings.size(), totals.distinctOpcodes(),
                      totals.totalCpu.count(), totals.costs.triage.count()});
}

Error Statistics::save(process::Seconds elapsed, process::Seconds cpuTime) {
  totals.totalCpu = earlierCpu + cpuTime;
  markTime(earlierSeconds + elapsed.count());
  return store.save();
}

} // namespace lanediff::campaign
