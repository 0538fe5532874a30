#include "judge/executor_choice.h"

#include "core/processor.h"
#include "core/ptx_version.h"
#include "executors/emulators.h"
#include "reports/text/result.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr unsigned repeats = 4;
/// For code that the emulator has seen hang. A card does all of that budget in much less.
constexpr process::Seconds limitIfHanging{2};

Agreement agreementOf(Verdict card, Verdict emulator) {
  if (card == Verdict::Unsupported || emulator == Verdict::Unsupported) return Agreement::Unknown;
  if (isFinding(card) == isFinding(emulator)) return Agreement::Agree;
  return isFinding(card) ? Agreement::OnlyCardFails : Agreement::OnlyEmulatorFails;
}

/// Whether the emulator failed because it is stricter than hardware has to be: it checked an access
/// or a barrier, delivered stale data, or had garbage where a card has what was there before.
bool showsBrokenRule(const Job& job, const Execution& emulated, const Result& result) {
  if (result.verdict() != Verdict::WrongCode) return false;
  if (failureAs<Fault>(emulated.failure) || !result.staleReads.empty()) return true;
  RunOptions other = job.emulation;
  ++other.seed;
  Result again = job.assess(emulate(job.code, job.dispatch, other));
  const auto *wrong = failureAs<WrongValue>(result.failure),
             *wrongAgain = failureAs<WrongValue>(again.failure);
  return wrong ? !wrongAgain || *wrong != *wrongAgain : !failureAs<Hang>(again.failure);
}

} // namespace

const gpu::Card* ExecutorOptions::cardFor(const Target& target) const {
  SmallVector<const gpu::Card*> able;
  for (const auto& card : cards)
    if (card->device.canRun(target)) able.push_back(card.get());
  return able.empty() ? nullptr : able[worker % able.size()];
}

const gpu::Device* ExecutorOptions::deviceFor(const Target& target) const {
  const gpu::Card* card = cardFor(target);
  return card ? &card->device : nullptr;
}

const gpu::Card* ExecutorChoice::cardFor(const Target& target, const Code& code) const {
  const gpu::Card* card = options.cardFor(target);
  std::optional<unsigned> newest = card ? card->device.newestPtx() : std::nullopt;
  return newest && ptxVersionOf(code.bytes) > *newest ? nullptr : card;
}

Expected<Execution> ExecutorChoice::runOnce(const gpu::Card& card, const Job& job,
                                            const Execution& emulated, gpu::Jit jit) {
  Expected<gpu::BatchResult> result = runner.run(
      card,
      CardJob{job.target, job.code, job.dispatch, stackBytesFor(emulated, job.code.backend),
              job.launches},
      jit, failureAs<Hang>(emulated.failure) ? std::optional(limitIfHanging) : std::nullopt);
  if (!result) return result.takeError();
  if (const auto* failure = std::get_if<Failure>(&*result)) return Execution{*failure};
  auto& executions = std::get<std::vector<Execution>>(*result);
  for (Execution& execution : drop_begin(executions))
    if (isFinding(job.assess(execution).verdict())) return std::move(execution);
  return std::move(executions.front());
}

/// Tries code that fails on the card again, unless the emulator says the same.
Error ExecutorChoice::assignBlame(const gpu::Card& card, const Job& job, Verdict emulated,
                                  Outcome& outcome) {
  Result& result = outcome.result;
  Verdict verdict = result.verdict();
  Reruns& reruns = result.reruns.emplace(Reruns{.runs = 1, .failures = 1, .emulated = emulated});
  result.blame = Blame::Llvm;
  if (verdict == emulated) return Error::success();

  // A card that has gone bad can return wrong values without any error.
  if (Error error = card.checkHealth()) return error;
  bool isHang = failureAs<Hang>(result.failure) || failureAs<CompilerHang>(result.failure);
  for (; reruns.runs <= (isHang ? 1 : repeats); ++reruns.runs) {
    Expected<Execution> again = runOnce(card, job, outcome.emulated);
    if (!again) return again.takeError();
    reruns.failures += isFinding(job.assess(*again).verdict());
  }
  if (card.device.driver == ExecutorKind::Cuda) {
    Expected<Execution> plain = runOnce(card, job, outcome.emulated, gpu::Jit::Unoptimized);
    if (!plain) return plain.takeError();
    reruns.unoptimized = job.assess(*plain).verdict();
  }

  if (reruns.failures < reruns.runs)
    result.blame = Blame::Flaky;
  else if (verdict == Verdict::InvalidCode ||
           (verdict == Verdict::WrongCode && emulated != Verdict::Pass))
    result.blame = Blame::Undecided; // The emulator accepts more than a driver has to.
  else
    result.blame = Blame::Driver;
  return Error::success();
}

Expected<Outcome> ExecutorChoice::run(const Job& job) {
  Outcome outcome{.emulated = emulate(job.code, job.dispatch, job.emulation)};
  const Result emulated = outcome.result = job.assess(outcome.emulated);
  if (!all_of(job.dispatch.args, std::mem_fn(&Parameter::suitsDrivers))) {
    if (options.insistsOnCard && !isFinding(emulated.verdict()))
      outcome.result = {
          Unsupported{Unsupported::Reason::Gpu, "a parameter in shared or constant memory"}};
    return outcome;
  }
  const gpu::Card* card = cardFor(job.target, job.code);
  if (const gpu::Device* device = options.deviceFor(job.target);
      device && !card && options.insistsOnCard && job.cardUse != CardUse::Never &&
      !isFinding(emulated.verdict()))
    outcome.result = {
        Unsupported{Unsupported::Reason::Gpu,
                    formatv("the code needs PTX {0}, and {1} reads up to {2}",
                            printPtxVersion(ptxVersionOf(job.code.bytes)), device->describe(),
                            printPtxVersion(*device->newestPtx()))}};
  if (!card || (job.cardUse == CardUse::Never && isEmulated(job.target)) ||
      (job.cardUse == CardUse::UnlessEmulatorPasses && !emulated.failure && job.launches == 1))
    return outcome;

  if (job.onCard)
    outcome.onCard = *job.onCard;
  else if (Error error = runOnce(*card, job, outcome.emulated).moveInto(outcome.onCard))
    return error;
  Result onCard = job.assess(*outcome.onCard);
  Agreement agreement = agreementOf(onCard.verdict(), emulated.verdict());
  if (agreement == Agreement::OnlyEmulatorFails && showsBrokenRule(job, outcome.emulated, emulated))
    agreement = Agreement::BrokenRule;

  Result& result = outcome.result;
  // What the emulator finds stands, unless the card shows it to be no fault of the code's.
  if (agreement == Agreement::BrokenRule ||
      (agreement == Agreement::Unknown && isFinding(emulated.verdict()))) {
    result.agreement = agreement;
    result.blame = Blame::Llvm;
    return outcome;
  }
  result = std::move(onCard);
  result.executor = card->device.driver;
  result.device = card->device.describe();
  result.opcodes = emulated.opcodes;
  result.agreement = agreement;
  if (result.verdict() == emulated.verdict()) result.staleReads = emulated.staleReads;
  if (agreement == Agreement::OnlyEmulatorFails) {
    result.failure =
        Unsupported{Unsupported::Reason::EmulatorDisagrees, reports::describe(emulated)};
    result.blame = Blame::Emulator;
  } else if (isFinding(result.verdict())) {
    if (Error error = assignBlame(*card, job, emulated.verdict(), outcome)) return error;
  }
  return outcome;
}

} // namespace lanediff
