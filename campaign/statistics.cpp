#include "campaign/statistics.h"

#include "campaign/steering.h"
#include "reports/text/campaign.h"
#include "reports/text/result.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

constexpr size_t mostReasons = 200;
constexpr size_t mostDisagreements = 100;
constexpr size_t mostMilestones = 200;
constexpr size_t mostOwnFaults = 100;

void tally(std::map<std::string, Unjudged>& reasons, const Run& run) {
  std::string reason = reports::reasonFor(*run.result.failure);
  if (reasons.size() >= mostReasons && !reasons.contains(reason)) reason = "others";
  ++reasons
        .try_emplace(reason,
                     Unjudged{0, run.kernel, run.configuration, reports::describe(run.result)})
        .first->second.count;
}

/// The same wrong value in the same place, from one kernel on two processors of a backend, is one
/// bug, and is reduced once.
bool failAlike(const Run& one, const Run& other) {
  auto way = [](const Run& run) {
    const Target& target = run.configuration.target;
    return std::tie(target.backend, target.selector, run.result.executor);
  };
  auto isSame = makeVisitor(
      []<std::equality_comparable Kind>(const Kind& a, const Kind& b) { return a == b; },
      [](const auto&, const auto&) { return false; });
  return one.result.failure && other.result.failure && way(one) == way(other) &&
         one.isOld == other.isOld && std::visit(isSame, *one.result.failure, *other.result.failure);
}

} // namespace

Statistics::Statistics(Summary& summary, findings::FindingStore& store,
                       findings::CampaignFolder& folder)
    : totals(summary), store(store), folder(folder), earlierCpu(totals.totalCpu),
      earlierSeconds(totals.timeline.empty() ? 0 : totals.timeline.back().seconds) {}

Error Statistics::receive(CompletedTask done) {
  Answer& answer = done.answer;
  totals.costs += answer.costs;
  if (const auto* failure = std::get_if<Diagnose>(&done.task)) {
    enterOwnFault(failure->kernel, answer);
    return failure->id.empty() ? Error::success()
                               : store.resolve(failure->id, std::move(answer.triaged));
  }
  const auto* tried = std::get_if<TryKernel>(&done.task);
  if (!tried) {
    enterOwnFault(std::nullopt, answer);
    return enterRevisions(answer);
  }

  early.emplace(tried->kernel, std::move(answer));
  while (auto next = early.extract(totals.settings.shard.kernelAt(totals.kernels)))
    if (Error error = enterKernel(next.key(), next.mapped())) return error;
  return Error::success();
}

void Statistics::enterOwnFault(std::optional<uint64_t> kernel, const Answer& answer) {
  if (answer.ownFault && totals.ownFaults.size() < mostOwnFaults)
    totals.ownFaults.push_back({kernel, *answer.ownFault});
}

Error Statistics::enterKernel(uint64_t kernel, Answer& answer) {
  ++totals.kernels;
  enterOwnFault(kernel, answer);
  if (totals.settings.triage) countUses(totals.features, answer.features, totalOf(answer.costs));
  for (const auto& [operation, type] : answer.exercised) ++totals.exercised[operation][type];
  for (uint32_t feature : answer.codeFeatures) codeFeatures.insert(feature);
  totals.codeFeatures = std::max(totals.codeFeatures, codeFeatures.size());
  for (Run& run : answer.runs) {
    if (Error error = enter(run)) return error;
    if (!isFinding(run.result.verdict())) continue;
    auto isTwin = [&](const Run& other) {
      return &other == &run || (totals.settings.triage && failAlike(run, other));
    };
    if (&*find_if(answer.runs, isTwin) == &run)
      if (Error error = file(run, answer.features, count_if(answer.runs, isTwin))) return error;
  }
  return enterRevisions(answer);
}

Error Statistics::enterRevisions(Answer& answer) {
  for (Run& run : answer.revisions) {
    --totals.verdicts[Verdict::Pass];
    --totals.targets[run.configuration.target.name()].judged;
    if (Error error = enterVerdict(run)) return error;
    if (!isFinding(run.result.verdict())) continue;
    if (Error error = file(run, {}, 1)) return error;
  }
  return Error::success();
}

Error Statistics::enter(const Run& run) {
  const Result& result = run.result;
  totals.opcodes[run.configuration.target.name()].insert(result.opcodes.begin(),
                                                         result.opcodes.end());
  totals.writtenBits += result.writtenBits;
  totals.comparedBits += result.comparedBits;
  return enterVerdict(run);
}

Error Statistics::enterVerdict(const Run& run) {
  const Result& result = run.result;
  Verdict verdict = result.verdict();
  ++totals.verdicts[verdict];
  TargetRuns& runs = totals.targets[run.configuration.target.name()];
  ++(verdict == Verdict::Pass || isFinding(verdict) ? runs.judged : runs.unjudged);
  if (!result.device.empty()) ++totals.devices[result.device];
  if (result.agreement) ++totals.crossCheck[*result.agreement];
  if (verdict == Verdict::Unsupported) tally(totals.unsupported, run);
  if (verdict == Verdict::Undefined) tally(totals.undefined, run);
  if (result.blame == Blame::Emulator && totals.crossCheck[*result.agreement] <= mostDisagreements)
    return folder.addDisagreement(run.kernel, *run.files);
  return Error::success();
}

Error Statistics::file(Run& run, ArrayRef<std::string> features, uint64_t count) {
  if (run.isOld) {
    store.countOld(count, features);
    return Error::success();
  }
  Finding& failure = run.files->finding;
  failure.seed = totals.settings.seed;
  failure.kernels = {run.kernel};
  failure.count = count;
  const auto* hang = failureAs<CompilerHang>(run.result.failure);
  return store.file(std::move(*run.files), features, hang && hang->isCutShort);
}

/// The last milestone moves along until it is far enough from the one before it.
void Statistics::markTime(process::Seconds elapsed, process::Seconds cpuTime) {
  totals.totalCpu = earlierCpu + cpuTime;
  double seconds = earlierSeconds + elapsed.count();
  std::vector<Milestone>& timeline = totals.timeline;
  if (timeline.size() > 1 && timeline.back().seconds - timeline.end()[-2].seconds <
                                 std::max(1.0, seconds / mostMilestones))
    timeline.pop_back();
  timeline.push_back({seconds, totals.kernels, totals.findings.size(), totals.distinctOpcodes(),
                      totals.totalCpu.count(), totals.costs.triage.count()});
}

} // namespace lanediff::campaign
