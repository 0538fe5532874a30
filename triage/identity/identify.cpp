#include "triage/identity/identify.h"

#include "compilers/backtrace.h"
#include "compilers/passes.h"
#include "compilers/toolchain.h"
#include "triage/identity/change.h"
#include "triage/identity/sketch.h"
#include "triage/identity/step.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// A kernel that cannot do with fewer instructions says little about its bug.
constexpr unsigned mostInstructions = 60;

/// A machine pass works through its target's hooks, so only its death counts as its own.
bool isShared(const Stage& stage) {
  return isSharedPass(stage.pass) &&
         (stage.leavesWrongIr() ||
          is_contained({Stage::Kind::InvalidIr, Stage::Kind::Running}, stage.kind));
}

Identity identityAt(const Observation& failure, const std::optional<Stage>& stage) {
  Symptom symptom = failure.symptom();
  Identity identity{.verdict = symptom.verdict, .blame = symptom.blame.value_or(Blame::Llvm)};
  if (!stage || !isShared(*stage)) identity.backend = failure.configuration.target.backend;
  // Whether a wrong address faults or only reads something else depends on the inputs.
  if (symptom.isTelling || symptom.verdict != Verdict::WrongCode) identity.cause = symptom.cause;
  if (stage) identity.pass = stage->pass;
  return identity;
}

/// Of a death without a word from the compiler.
const CompilerDeath* silentDeath(const Observation& failure) {
  const auto* death = failureAs<CompilerDeath>(failure.result.failure);
  return death && death->message.empty() ? death : nullptr;
}

/// The function that died and its caller, if the build has symbols for both.
std::vector<std::string> exactPlaceOf(const CompilerDeath& death) {
  std::vector<std::string> functions = functionsIn(death.log);
  functions.resize(2);
  return is_contained(functions, "") ? std::vector<std::string>() : functions;
}

std::optional<Identity> identityOfComplaint(const Observation& failure) {
  Symptom symptom = failure.symptom();
  Identity identity = identityAt(failure, runningStage(failure));
  if (symptom.isTelling && symptom.detector == Detector::Other) return identity;
  const CompilerDeath* death = silentDeath(failure);
  if (!death) return std::nullopt;
  identity.place = exactPlaceOf(*death);
  if (identity.place.empty()) identity.place = death->frames;
  return identity.place.empty() ? std::nullopt : std::optional(identity);
}

/// What makes a regression of a case is in the difference between the two compilers' code. The same
/// difference from another baseline is another change.
std::optional<Identity> identityOfChange(const Observation& failure) {
  const std::optional<BaselineRun>& baseline = failure.baseline;
  if (!baseline || !baseline->code || !failure.artifacts.code) return std::nullopt;
  Identity identity = identityAt(failure, std::nullopt);
  identity.cause.clear();
  identity.place = {baseline->configuration.compiler.bindir};
  identity.step.instructions = changeBetween(*baseline->code, *failure.artifacts.code);
  return identity.step.instructions.empty() ? std::nullopt : std::optional(identity);
}

/// The case with all its inputs zero.
Case withZeros(const Observation& failure) {
  Case zeros = failure.toCase();
  for (Argument& argument : zeros.launch.args)
    if (auto* buffer = std::get_if<Buffer>(&argument))
      *buffer = {buffer->type, buffer->count};
    else
      for (APInt& lane : std::get<Immediate>(argument).lanes) lane.clearAllBits();
  return zeros;
}

bool failAlike(const Observation& one, const Observation& other) {
  const auto *wrong = failureAs<WrongValue>(one.result.failure),
             *twin = failureAs<WrongValue>(other.result.failure);
  if (wrong && twin) return *wrong == *twin;
  return one.result.verdict() == other.result.verdict() &&
         one.symptom().cause == other.symptom().cause;
}

} // namespace

std::vector<Identity> evidentIdentities(const Observation& failure) {
  std::vector<Identity> identities;
  if (std::optional<Identity> identity = identityOfComplaint(failure))
    identities.push_back(std::move(*identity));
  if (std::optional<Identity> identity = identityOfChange(failure))
    identities.push_back(std::move(*identity));
  return identities;
}

bool isIdentifiedUnreduced(const Observation& failure) {
  const CompilerDeath* death = silentDeath(failure);
  return failure.symptom().isTelling || (death && !exactPlaceOf(*death).empty());
}

Identification identify(Reproducer& reproducer, const Observation& failure, bool isSmall) {
  Observation usual = failure;
  if (failure.configuration.target.selector == Selector::GlobalISel) {
    Configuration configuration = failure.configuration;
    configuration.target.selector = Selector::SelectionDAG;
    if (Observation seen = reproducer.retry(failure, configuration);
        seen.symptom() == failure.symptom())
      usual = std::move(seen);
  }
  Identification found{sketch(failure), locate(reproducer, usual), evidentIdentities(failure)};
  found.signature.selector = usual.configuration.target.selector;
  found.signature.pass = found.location.bisected;

  const std::optional<Stage>& stage = found.location.stage;
  Identity identity = identityAt(usual, stage);
  if (isIdentifiedUnreduced(usual)) {
    if (!identityOfComplaint(failure)) found.identities.insert(found.identities.begin(), identity);
    return found;
  }
  // What a kernel computes is nothing to a bug in spilling, and no edit leaves the spills alone.
  if (stage && stage->pass == sgprSpillPass) {
    identity.step = spillStepOf(usual);
    found.identities.insert(found.identities.begin(), identity);
    return found;
  }
  // Nor does it matter how the threads wait for each other.
  if (stage && stage->kind == Stage::Kind::Switch && stage->pass == uniformLoadPass) {
    identity.step = {{"a load after an acquire"}};
    found.identities.insert(found.identities.begin(), identity);
    return found;
  }
  if (stage && stage->kind == Stage::Kind::Role && stage->pass == waitPass) {
    identity.step = {{"a load to LDS"}};
    found.identities.insert(found.identities.begin(), identity);
    return found;
  }
  if (!isSmall || (!(stage && stage->leavesWrongIr()) &&
                   usual.prepared->module->getInstructionCount() > mostInstructions))
    return found;

  if (silentDeath(usual)) identity.place = {usual.symptom().trace};
  if (identity.backend) identity.selector = found.signature.selector;
  // Whichever pass comes first folds a constant.
  if (foldsConstants(found.location)) identity.pass = "constant folding";
  std::vector<Step> steps = stepsOf(reproducer.judge, usual, found.location, found.signature);
  for (Step& step : reverse(steps)) {
    identity.step = std::move(step);
    found.identities.insert(found.identities.begin(), identity);
  }
  return found;
}

std::optional<Observation> onOtherBackend(Reproducer& reproducer, const Observation& failure,
                                          const Stage& stage) {
  const Target& target = failure.configuration.target;
  Configuration other = failure.configuration;
  other.target =
      Target::defaultFor(target.backend == Backend::NVPTX ? Backend::AMDGPU : Backend::NVPTX);
  // Of selection, the backends share the combiner and the legaliser. What they cannot select, and
  // which library calls they lack, is their own.
  bool mayBeShared =
      isShared(stage) || (target.selector == Selector::SelectionDAG &&
                          stage.pass == selectionPassOf(target) && !failure.symptom().isOfTarget);
  if (!mayBeShared || failure.isHang() || reproducer.isBroken() ||
      !hasTarget(other.compiler, other.target))
    return std::nullopt;

  Observation twin = reproducer.retry(failure, other);
  bool isTwin = failAlike(failure, twin);
  // Two faults can agree on one input by chance.
  if (isTwin && !isShared(stage) && failure.result.verdict() == Verdict::WrongCode) {
    Case zeros = withZeros(failure);
    Observation here = reproducer.attempt(zeros, failure.configuration);
    isTwin = failAlike(here, reproducer.attempt(zeros, other));
  }
  // The other backend's executor is not the one under test.
  consumeError(reproducer.takeBreakdown());
  return isTwin ? std::optional(std::move(twin)) : std::nullopt;
}

} // namespace lanediff::triage
