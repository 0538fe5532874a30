#include "triage/reduce/reduction.h"

#include "compilers/variations.h"
#include "formats/ir_reader.h"
#include "triage/identity/opcodes.h"
#include "triage/locate/bisect.h"
#include "triage/locate/stage.h"
#include "triage/reduce/ballast.h"
#include "triage/reduce/reducer.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// An edit that changes what is computed can run into another bug. The sign of that is other
/// instructions in the emitted code, put there by another pass.
bool hasDrifted(Reproducer& reproducer, const Observation& faithful, const Observation& smaller) {
  if (faithful.result.verdict() != Verdict::WrongCode || !smaller.fails() ||
      std::ranges::includes(operationsIn(faithful.result.opcodes),
                            operationsIn(smaller.result.opcodes)))
    return false;
  std::string pass = bisect(reproducer, faithful).pass;
  return pass != bisect(reproducer, smaller).pass;
}

/// A bug in spilling scalar registers to the lanes of a vector one needs so many to be spilled, and
/// every edit changes that number. Ballast makes up for it.
Observation reduceWithBallast(Reproducer& reproducer, Observation best, const Control& control) {
  constexpr unsigned small = 32, mostFreed = 14;
  const Symptom symptom = best.symptom();
  const Configuration configuration = best.configuration;
  unsigned ballast = 0, instructions = best.prepared->module->getInstructionCount();
  auto fails = [&](const Case& smaller) -> std::optional<Focus> {
    for (unsigned more = 0; more <= mostFreed && !control.shouldStop(); ++more) {
      unsigned values = (ballast + more) % (2 * configuration.target.waveSize());
      Observation seen = reproducer.attempt(withBallast(smaller, values), configuration);
      if (!seen.prepared) break;
      if (seen.symptom() != symptom || !reproducer.staysRegression(seen, best)) continue;
      ballast = values;
      if (unsigned now = seen.prepared->module->getInstructionCount(); now < instructions) {
        instructions = now;
        control.improved(best = seen);
      }
      return seen.focus();
    }
    return std::nullopt;
  };
  Reducer(best.toCase(), best.focus(),
          {fails,
           [&] { return instructions <= small || reproducer.isBroken() || control.shouldStop(); }})
      .run(Reducer::Edit::Any);
  return best;
}

Observation reduceWith(Reproducer& reproducer, const Observation& original,
                       const Control& control) {
  reproducer.calibrate(original);
  Symptom symptom = original.symptom();
  Observation last = original;
  Reducer reducer(original.toCase(), original.focus(),
                  {.fails = [&](const Case& smaller) -> std::optional<Focus> {
                     Observation seen = reproducer.attempt(smaller, original.configuration);
                     if (seen.symptom() != symptom || !reproducer.staysRegression(seen, last))
                       return std::nullopt;
                     control.improved(last = seen);
                     return seen.focus();
                   },
                   .shouldStop = [&] { return reproducer.isBroken() || control.shouldStop(); }});
  auto reduceBy = [&](Reducer::Edit allowed) {
    if (symptom.trace.empty()) reproducer.backtrace = Backtrace::Unwanted;
    reducer.run(allowed);
    reproducer.backtrace = Backtrace::Wanted;
    Observation best = reproducer.attempt(reducer.best(), original.configuration);
    if (original.baseline && best.fails()) reproducer.askBaseline(best);
    return best;
  };
  Observation faithful = reduceBy(Reducer::Edit::Faithful);
  if (control.shouldStop()) return faithful;
  Observation smaller = reduceBy(Reducer::Edit::Any);
  if (control.shouldStop()) return smaller;
  if (hasDrifted(reproducer, faithful, smaller)) smaller = std::move(faithful);
  if (!needsSgprSpills(reproducer, smaller)) return smaller;
  return reduceWithBallast(reproducer, std::move(smaller), control);
}

} // namespace

Observation reduce(Reproducer& reproducer, const Observation& original, const Control& control) {
  if (!original.isHang()) return reduceWith(reproducer, original, control);
  reproducer.hurry();
  Observation result = reduceWith(reproducer, original, control);
  if (control.isMoot()) return result;
  reproducer.stopHurrying();
  if (result.prepared) result = reproducer.retry(result, result.configuration);
  if (result.symptom() != original.symptom() || !reproducer.staysRegression(result, original))
    return reduceWith(reproducer, original, control);
  reproducer.hurry();
  return result;
}

Observation inPlainestConfiguration(Reproducer& reproducer, Observation failure) {
  for (const Configuration& plainer : plainerThan(failure.configuration))
    if (Observation seen = reproducer.retry(failure, plainer);
        seen.symptom() == failure.symptom() && seen.focus().argument == failure.focus().argument &&
        reproducer.staysRegression(seen, failure))
      return inPlainestConfiguration(reproducer, std::move(seen));
  return failure;
}

std::optional<Observation> withoutMiddleEnd(Reproducer& reproducer, const Observation& failure) {
  if (failure.configuration.passes == noPasses) return std::nullopt;
  Configuration plain = failure.configuration;
  plain.passes = noPasses;
  auto isSame = [&](Observation& seen) {
    return seen.symptom() == failure.symptom() && seen.isDefined() == failure.isDefined() &&
           reproducer.staysRegression(seen, failure) &&
           seen.focus().argument == failure.focus().argument;
  };
  if (Observation direct = reproducer.retry(failure, plain); isSame(direct)) return direct;

  const PreparedCase& prepared = *failure.prepared;
  std::optional<std::string> ir = reproducer.judge.optimize(prepared, failure.configuration);
  if (!ir) return std::nullopt;
  std::optional<std::unique_ptr<Module>> module =
      expectedToOptional(parseModule(*ir, "", prepared.module->getContext()));
  if (!module || !(*module)->getFunction(prepared.launch.kernel)) return std::nullopt;
  // IR that the middle end has got wrong would still contradict an `expect`.
  Observation optimized = reproducer.attempt({**module, withoutExpects(prepared.launch)}, plain);
  return isSame(optimized) ? std::optional(std::move(optimized)) : std::nullopt;
}

} // namespace lanediff::triage
