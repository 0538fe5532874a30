#include "triage/reduce/reduction.h"

#include "formats/ir_reader.h"
#include "triage/identity/opcodes.h"
#include "triage/locate/bisect.h"
#include "triage/reduce/reducer.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// An edit that changes what is computed can run into another bug. The sign of that is other
/// instructions in the emitted code, put there by another pass.
bool hasDrifted(Reproducer& reproducer, const FailingCase& faithful, const FailingCase& smaller) {
  if (faithful.seen.symptom.verdict != Verdict::WrongCode ||
      std::ranges::includes(operationsIn(faithful.seen.judgement.opcodes),
                            operationsIn(smaller.seen.judgement.opcodes)))
    return false;
  auto passOf = [&](const FailingCase& failure) {
    return guiltyPass(reproducer, failure.testCase, failure.configuration, failure.seen.symptom);
  };
  return passOf(faithful) != passOf(smaller);
}

FailingCase reduceWith(Reproducer& reproducer, const FailingCase& original,
                       const Control& control) {
  const Configuration& configuration = original.configuration;
  reproducer.calibrate(original.seen);
  Reducer reducer(original.testCase.clone(), original.seen.focus,
                  {.fails = [&](const Case& smaller) -> std::optional<Focus> {
                     Observation seen = reproducer.attempt(smaller, configuration);
                     if (seen.symptom != original.seen.symptom) return std::nullopt;
                     control.improved(smaller, seen);
                     return seen.focus;
                   },
                   .shouldStop = [&] { return reproducer.isBroken() || control.shouldStop(); }});
  auto reduceBy = [&](Reducer::Edit allowed) {
    reducer.run(allowed);
    return FailingCase{reducer.best().clone(), configuration,
                       reproducer.attempt(reducer.best(), configuration)};
  };
  FailingCase faithful = reduceBy(Reducer::Edit::Faithful);
  if (control.shouldStop()) return faithful;
  FailingCase smaller = reduceBy(Reducer::Edit::Any);
  return std::move(hasDrifted(reproducer, faithful, smaller) ? faithful : smaller);
}

} // namespace

FailingCase reduce(Reproducer& reproducer, const FailingCase& original, const Control& control) {
  if (!original.seen.isHang()) return reduceWith(reproducer, original, control);
  reproducer.hurry();
  FailingCase result = reduceWith(reproducer, original, control);
  reproducer.stopHurrying();
  result.seen = reproducer.attempt(result.testCase, result.configuration);
  if (result.seen.symptom != original.seen.symptom)
    return reduceWith(reproducer, original, control);
  reproducer.hurry();
  return result;
}

std::optional<FailingCase> withoutMiddleEnd(Reproducer& reproducer, const FailingCase& failure) {
  if (failure.configuration.passes == noPasses) return std::nullopt;
  Configuration plain{failure.configuration.target, failure.configuration.opt};
  auto failing = [&](Case testCase) -> std::optional<FailingCase> {
    Observation seen = reproducer.attempt(testCase, plain);
    if (seen.symptom != failure.seen.symptom || seen.isDefined() != failure.seen.isDefined() ||
        seen.focus.argument != failure.seen.focus.argument)
      return std::nullopt;
    return FailingCase{std::move(testCase), plain, std::move(seen)};
  };
  if (std::optional<FailingCase> direct = failing(failure.testCase.clone())) return direct;

  std::optional<std::string> ir =
      reproducer.judge.optimize(*failure.seen.prepared, failure.configuration);
  if (!ir) return std::nullopt;
  std::optional<std::unique_ptr<Module>> module =
      expectedToOptional(parseModule(*ir, "", failure.testCase.module->getContext()));
  if (!module || !(*module)->getFunction(failure.testCase.launch.kernel)) return std::nullopt;
  return failing({**module, failure.testCase.launch});
}

} // namespace lanediff::triage
