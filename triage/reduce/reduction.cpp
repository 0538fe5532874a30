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
bool hasDrifted(Reproducer& reproducer, const Observation& faithful, const Observation& smaller) {
  if (faithful.result.verdict() != Verdict::WrongCode || !smaller.fails() ||
      std::ranges::includes(operationsIn(faithful.result.opcodes),
                            operationsIn(smaller.result.opcodes)))
    return false;
  return guiltyPass(reproducer, faithful) != guiltyPass(reproducer, smaller);
}

Observation reduceWith(Reproducer& reproducer, const Observation& original,
                       const Control& control) {
  reproducer.calibrate(original);
  Symptom symptom = original.symptom();
  Reducer reducer(original.toCase(), original.focus(),
                  {.fails = [&](const Case& smaller) -> std::optional<Focus> {
                     Observation seen = reproducer.attempt(smaller, original.configuration);
                     if (seen.symptom() != symptom) return std::nullopt;
                     control.improved(seen);
                     return seen.focus();
                   },
                   .shouldStop = [&] { return reproducer.isBroken() || control.shouldStop(); }});
  auto reduceBy = [&](Reducer::Edit allowed) {
    reducer.run(allowed);
    return reproducer.attempt(reducer.best(), original.configuration);
  };
  Observation faithful = reduceBy(Reducer::Edit::Faithful);
  if (control.shouldStop()) return faithful;
  Observation smaller = reduceBy(Reducer::Edit::Any);
  return std::move(hasDrifted(reproducer, faithful, smaller) ? faithful : smaller);
}

} // namespace

Observation reduce(Reproducer& reproducer, const Observation& original, const Control& control) {
  if (!original.isHang()) return reduceWith(reproducer, original, control);
  reproducer.hurry();
  Observation result = reduceWith(reproducer, original, control);
  reproducer.stopHurrying();
  if (result.prepared) result = reproducer.retry(result, result.configuration);
  if (result.symptom() != original.symptom()) return reduceWith(reproducer, original, control);
  reproducer.hurry();
  return result;
}

std::optional<Observation> withoutMiddleEnd(Reproducer& reproducer, const Observation& failure) {
  if (failure.configuration.passes == noPasses) return std::nullopt;
  Configuration plain = failure.configuration;
  plain.passes = noPasses;
  auto isSame = [&](const Observation& seen) {
    return seen.symptom() == failure.symptom() && seen.isDefined() == failure.isDefined() &&
           seen.focus().argument == failure.focus().argument;
  };
  if (Observation direct = reproducer.retry(failure, plain); isSame(direct)) return direct;

  const PreparedCase& prepared = *failure.prepared;
  std::optional<std::string> ir = reproducer.judge.optimize(prepared, failure.configuration);
  if (!ir) return std::nullopt;
  std::optional<std::unique_ptr<Module>> module =
      expectedToOptional(parseModule(*ir, "", prepared.module->getContext()));
  if (!module || !(*module)->getFunction(prepared.launch.kernel)) return std::nullopt;
  Observation optimized = reproducer.attempt({**module, prepared.launch}, plain);
  return isSame(optimized) ? std::optional(std::move(optimized)) : std::nullopt;
}

} // namespace lanediff::triage
