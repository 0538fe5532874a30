#include "triage/reduction.h"

#include "oracles/comparison.h"
#include "triage/bisect.h"
#include "triage/opcodes.h"
#include "triage/reducer.h"

#include <llvm/IR/InstIterator.h>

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
  Reducer reducer(
      original.specimen.clone(), original.seen.focus,
      {.fails = [&](const Specimen& candidate) -> std::optional<Focus> {
         Observation seen = examiner.examine(candidate, configuration);
         if (seen.symptom != original.seen.symptom) return std::nullopt;
         return seen.focus;
       },
       .shouldStop = [&] { return examiner.isBroken() || control.shouldStop(); },
       .improved = control.improved});
  auto reduceBy = [&](Reducer::Edit allowed) {
    reducer.run(allowed);
    return Failure{reducer.best().clone(), configuration,
                   examiner.examine(reducer.best(), configuration)};
  };
  Failure faithful = reduceBy(Reducer::Edit::Faithful), smaller = reduceBy(Reducer::Edit::Any);
  return std::move(hasDrifted(examiner, faithful, smaller) ? faithful : smaller);
}

void nameValues(Function& function) {
  for (BasicBlock& block : function)
    if (block.isEntryBlock() || !block.hasName())
      block.setName(block.isEntryBlock() ? "entry" : "block");
  for (Instruction& instruction : instructions(function)) {
    if (instruction.hasName() || instruction.getType()->isVoidTy()) continue;
    StringRef name = instruction.getOpcodeName();
    if (launchQueryOf(&instruction) == LaunchQuery::ThreadId)
      name = "tid";
    else if (auto* call = dyn_cast<IntrinsicInst>(&instruction))
      name = Intrinsic::getBaseName(call->getIntrinsicID()).split('.').second;
    instruction.setName(isa<GetElementPtrInst>(instruction) ? "gep" : name);
  }
}

/// An `expect` states every bit, so it is left out where that would claim more than LangRef does,
/// except for the buffer that shows the failure.
void addExpects(Launch& launch, const Observation& seen) {
  constexpr uint64_t mostBytes = 1 << 16;
  const reference::Expectation& expectation = seen.subject->reference.expectation;
  for (auto [position, argument, wanted] : enumerate(launch.args, expectation.buffers)) {
    auto* buffer = std::get_if<Buffer>(&argument);
    bool isWrong = position == seen.focus.argument, isWritten = false, isSpecified = true;
    if (!buffer || (buffer->size() > mostBytes && !isWrong)) continue;
    for (uint64_t at = 0; at < wanted.contents.bytes().size(); ++at) {
      isWritten |= wanted.history.writer(at).has_value();
      isSpecified &= !(wanted.contents.shade(at).unknown | wanted.contents.shade(at).poison);
    }
    if (!isWrong && !(isWritten && isSpecified)) continue;
    buffer->expect = wanted.contents.bytes();
    if (compareExpects(expectation, seen.subject->kernel(), launch)) buffer->expect.reset();
  }
}

} // namespace

Failure reduce(Examiner& examiner, const Failure& original, const Control& control) {
  constexpr process::Seconds shortestLimit{1};
  if (original.seen.symptom.verdict != Verdict::CompileTimeout)
    return reduceWith(examiner, original, control);

  // Each candidate that still hangs costs the whole limit, so a shorter one is tried first.
  JudgeOptions options = examiner.judge.options;
  process::Seconds& limit = options.compiler.timeLimit;
  limit = std::min(limit, std::max(shortestLimit, limit / 30));
  Judge hasty(options);
  Examiner hastily(hasty);
  Failure result = reduceWith(hastily, original, {.shouldStop = control.shouldStop});
  examiner.judge.costs += hasty.costs;
  result.seen = examiner.examine(result.specimen, result.configuration);
  if (result.seen.symptom == original.seen.symptom) return result;
  return reduceWith(examiner, original, control);
}

std::string present(const Failure& failure) {
  Specimen specimen = failure.specimen.clone();
  specimen.module->setModuleIdentifier("");
  specimen.module->setSourceFileName("");
  for (Function& function : *specimen.module) nameValues(function);
  if (failure.seen.isDefined()) addExpects(specimen.launch, failure.seen);
  return specimen.text();
}

} // namespace lanediff::triage
