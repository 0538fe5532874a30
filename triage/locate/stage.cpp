#include "triage/locate/stage.h"

#include "triage/locate/bisect.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

constexpr const char* spillToMemory = "-amdgpu-spill-sgpr-to-vgpr=0";

Configuration withOption(Configuration configuration, std::string option) {
  configuration.compiler = configuration.compiler.with({std::move(option)});
  return configuration;
}

bool passesWith(Reproducer& reproducer, const Observation& failure, const std::string& option) {
  return !reproducer.retry(failure, withOption(failure.configuration, option)).result.failure;
}

Location verifyMachineCode(Reproducer& reproducer, const Observation& failure) {
  const Configuration& configuration = failure.configuration;
  if (configuration.target.backend != Backend::AMDGPU) return {};
  std::optional<BadMachineCode> bad = badMachineCodeIn(
      reproducer.logOf(failure, withOption(configuration, "-verify-machineinstrs")),
      configuration.target);
  if (!bad) return {};
  return {.stage = Stage{Stage::Kind::InvalidMachineCode, bad->pass}, .badCode = bad};
}

/// Of a compiler that gave no code.
Location locateStop(Reproducer& reproducer, const Observation& failure) {
  if (std::optional<Stage> running = runningStage(failure)) return {running};
  Detector detector = failure.symptom().detector;
  if (detector == Detector::IrVerifier) return {verifyAfterEachPass(reproducer, failure)};
  if (detector == Detector::MachineVerifier) return verifyMachineCode(reproducer, failure);
  std::string pass =
      passRunningIn(reproducer.logOf(failure, withOption(failure.configuration, listPassesOption)));
  return pass.empty() ? Location{} : Location{Stage{Stage::Kind::Running, pass}};
}

std::optional<Stage> waitStage(Reproducer& reproducer, const Observation& failure) {
  std::string option = "-amdgpu-waitcnt-forcezero";
  if (failure.configuration.target.backend != Backend::AMDGPU ||
      failure.result.staleReads.empty() || !passesWith(reproducer, failure, option))
    return std::nullopt;
  return Stage{Stage::Kind::Switch, "si-insert-waitcnts", 0, option};
}

/// Of a scalar load that misses a store of a thread that it has waited for.
std::optional<Stage> scalarLoadStage(Reproducer& reproducer, const Observation& failure) {
  std::string option = "-amdgpu-scalarize-global-loads=false";
  auto isScalar = [](const StaleRead& read) { return read.cause == StaleRead::Cause::ScalarCache; };
  if (failure.prepared->reference.schedules == 0 || none_of(failure.result.staleReads, isScalar) ||
      !passesWith(reproducer, failure, option))
    return std::nullopt;
  return Stage{Stage::Kind::Switch, uniformLoadPass.str(), 0, option};
}

/// Whether reduction has left an initialiser, which it replaces by an input where it can.
bool readsInitializer(const Module& module) {
  return any_of(module.globals(), [](const GlobalVariable& variable) {
    return variable.hasInitializer() && !isa<UndefValue>(variable.getInitializer()) &&
           !variable.getInitializer()->isNullValue();
  });
}

/// Whether what a tool rejects is a declaration or a directive, and no instruction.
bool rejectsDirective(const Observation& failure) {
  const auto* rejected = failureAs<RejectedCode>(failure.result.failure);
  if (!rejected) return false;
  if (failure.configuration.target.backend != Backend::NVPTX || !failure.artifacts.code)
    return rejected->position.instruction.empty();
  unsigned number = rejected->position.line.value_or(0);
  if (number == 0) StringRef(rejected->log).split(", line ").second.consumeInteger(10, number);
  SmallVector<StringRef> lines;
  StringRef(failure.artifacts.code->bytes).split(lines, '\n');
  return number > 0 && number <= lines.size() && lines[number - 1].ltrim().starts_with(".");
}

/// Among the passes that opt-bisect cannot skip.
Stage requiredStage(const Observation& failure) {
  const Target& target = failure.configuration.target;
  if (rejectsDirective(failure) ||
      (target.backend == Backend::NVPTX && readsInitializer(*failure.prepared->module)))
    return {Stage::Kind::Role, printerPassOf(target)};
  return {Stage::Kind::Elimination, selectionPassOf(target)};
}

Location at(IrChange change) {
  return {std::move(change.stage), std::move(change.before), std::move(change.after)};
}

bool missesWaitAfterLoadToLds(const Observation& failure) {
  return any_of(failure.result.staleReads,
                [](const StaleRead& read) {
                  return is_contained(
                      {StaleRead::Cause::ReadBeforeWait, StaleRead::Cause::OverwriteBeforeWait},
                      read.cause);
                }) &&
         any_of(*failure.prepared->module, [](const Function& function) {
           StringRef name =
               function.isIntrinsic() ? Intrinsic::getBaseName(function.getIntrinsicID()) : "";
           return name.ends_with(".lds") && !function.use_empty();
         });
}

} // namespace

std::optional<Stage> runningStage(const Observation& failure) {
  const auto* death = failureAs<CompilerDeath>(failure.result.failure);
  if (!death || death->pass.empty() || failure.symptom().detector != Detector::Other)
    return std::nullopt;
  return Stage{Stage::Kind::Running, passNameOf(death->pass)};
}

bool needsSgprSpills(Reproducer& reproducer, const Observation& failure) {
  return failure.result.verdict() == Verdict::WrongCode &&
         failure.result.opcodes.contains("v_writelane_b32") &&
         passesWith(reproducer, failure, spillToMemory);
}

Location locate(Reproducer& reproducer, const Observation& failure) {
  const Result& result = failure.result;
  const Target& target = failure.configuration.target;
  if (is_contained({Blame::Driver, Blame::Flaky}, result.blame)) return {};
  if (failureAs<WeakOrdering>(result.failure) || failure.symptom().isOfOrdering)
    return {Stage{Stage::Kind::Role, target.backend == Backend::AMDGPU ? "si-memory-legalizer"
                                                                       : selectionPassOf(target)}};
  if (const auto* fault = failureAs<Fault>(result.failure);
      fault && fault->rule == Fault::Rule::Hazard)
    return {Stage{Stage::Kind::Role, "post-RA-hazard-rec"}};
  // Schedulers only give it the occasion.
  if (missesWaitAfterLoadToLds(failure)) return {Stage{Stage::Kind::Role, waitPass.str()}};
  if (!failure.artifacts.code && result.verdict() != Verdict::InvalidCode)
    if (Location location = locateStop(reproducer, failure); location.stage) return location;

  if (needsSgprSpills(reproducer, failure))
    return {Stage{Stage::Kind::Switch, sgprSpillPass.str(), 0, spillToMemory}};

  if (std::optional<Stage> stage = scalarLoadStage(reproducer, failure)) return {stage};

  std::optional<IrHistory> history;
  if (result.verdict() == Verdict::WrongCode && failure.isDefined())
    history = runAfterEachPass(reproducer, failure);
  if (history && history->guilty) return at(*history->guilty);
  if (result.verdict() == Verdict::WrongCode)
    if (Location location = verifyMachineCode(reproducer, failure); location.stage) return location;

  Bisection bisection = bisect(reproducer, failure, history && history->isRightToTheEnd);
  std::string pass = passNameOf(bisection.pass);
  if (history && history->suspect && history->suspect->stage.pass == pass)
    return at(*history->suspect);
  // A pass that leaves the IR right only prepares the ground.
  bool isBystander = bisection.isOnIr && history && !history->unchecked.contains(pass);
  Location location{.bisected = bisection.pass};
  if (!pass.empty() && !isBystander && pass != translationPassOf(target))
    location.stage = {Stage::Kind::Bisected, pass};
  else
    location.stage = waitStage(reproducer, failure).value_or(requiredStage(failure));
  return location;
}

Stage refine(Reproducer& reproducer, const Observation& failure, Stage stage) {
  const Target& target = failure.configuration.target;
  if (stage.kind != Stage::Kind::Elimination || failure.isHang()) return stage;
  if (std::string option = "-combiner-disabled";
      target.selector == Selector::SelectionDAG && passesWith(reproducer, failure, option))
    return {Stage::Kind::DagCombiner, stage.pass, 0, option};
  if (target.backend != Backend::AMDGPU) return stage;
  Configuration other = failure.configuration;
  other.target.selector =
      target.selector == Selector::GlobalISel ? Selector::SelectionDAG : Selector::GlobalISel;
  if (!reproducer.retry(failure, other).result.failure) stage.kind = Stage::Kind::Selector;
  return stage;
}

} // namespace lanediff::triage
