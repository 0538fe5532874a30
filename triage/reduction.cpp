#include "triage/reduction.h"

#include "kernel/ir_reader.h"
#include "triage/bisect.h"
#include "triage/opcodes.h"
#include "triage/reducer.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// An edit that changes what is computed can run into another bug. The sign of that is other
/// instructions in the emitted code, put there by another pass.
bool hasDrifted(Examiner& examiner, const Failure& faithful, const Failure& smaller) {
  if (faithful.seen.symptom.verdict != Verdict::WrongCode ||
      std::ranges::includes(operationsIn(faithful.seen.judgement.opcodes),
                            operationsIn(smaller.seen.judgement.opcodes)))
    return false;
  auto passOf = [&](const Failure& failure) {
    return guiltyPass(examiner, failure.specimen, failure.configuration, failure.seen.symptom);
  };
  return passOf(faithful) != passOf(smaller);
}

Failure reduceWith(Examiner& examiner, const Failure& original, const Control& control) {
  const Configuration& configuration = original.configuration;
  examiner.calibrate(original.seen);
  Reducer reducer(original.specimen.clone(), original.seen.focus,
                  {.fails = [&](const Specimen& candidate) -> std::optional<Focus> {
                     Observation seen = examiner.examine(candidate, configuration);
                     if (seen.symptom != original.seen.symptom) return std::nullopt;
                     control.improved(candidate, seen);
                     return seen.focus;
                   },
                   .shouldStop = [&] { return examiner.isBroken() || control.shouldStop(); }});
  auto reduceBy = [&](Reducer::Edit allowed) {
    reducer.run(allowed);
    return Failure{reducer.best().clone(), configuration,
                   examiner.examine(reducer.best(), configuration)};
  };
  Failure faithful = reduceBy(Reducer::Edit::Faithful);
  if (control.shouldStop()) return faithful;
  Failure smaller = reduceBy(Reducer::Edit::Any);
  return std::move(hasDrifted(examiner, faithful, smaller) ? faithful : smaller);
}

} // namespace

Failure reduce(Examiner& examiner, const Failure& original, const Control& control) {
  if (!original.seen.isHang()) return reduceWith(examiner, original, control);
  examiner.hurry();
  Failure result = reduceWith(examiner, original, control);
  examiner.stopHurrying();
  result.seen = examiner.examine(result.specimen, result.configuration);
  if (result.seen.symptom != original.seen.symptom) return reduceWith(examiner, original, control);
  examiner.hurry();
  return result;
}

std::optional<Failure> withoutMiddleEnd(Examiner& examiner, const Failure& failure) {
  if (failure.configuration.passes == noPasses) return std::nullopt;
  Configuration plain{failure.configuration.target, failure.configuration.opt};
  auto failing = [&](Specimen specimen) -> std::optional<Failure> {
    Observation seen = examiner.examine(specimen, plain);
    if (seen.symptom != failure.seen.symptom || seen.isDefined() != failure.seen.isDefined() ||
        seen.focus.argument != failure.seen.focus.argument)
      return std::nullopt;
    return Failure{std::move(specimen), plain, std::move(seen)};
  };
  if (std::optional<Failure> direct = failing(failure.specimen.clone())) return direct;

  std::optional<std::string> ir =
      examiner.judge.optimize(*failure.seen.subject, failure.configuration);
  if (!ir) return std::nullopt;
  std::optional<std::unique_ptr<Module>> module =
      expectedToOptional(parseModule(*ir, "", failure.specimen.module->getContext()));
  if (!module || !(*module)->getFunction(failure.specimen.launch.kernel)) return std::nullopt;
  return failing({**module, failure.specimen.launch});
}

} // namespace lanediff::triage
