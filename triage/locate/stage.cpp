#include "triage/locate/stage.h"

#include "compilers/snapshots.h"
#include "core/binding.h"
#include "formats/ir_reader.h"
#include "oracles/comparison.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// How the IR of a snapshot stands to the wrong output of the emitted code.
enum class Bearing { Forbids, Explains, Unknown };

/// Whether the reference pins the wrong value down, or has it as poison. Lowered IR leaves bits
/// open for reasons that are no fault, such as inactive lanes.
bool isDefinite(const reference::Expectation& expectation, const WrongValue& wrong,
                const Launch& launch) {
  uint64_t first =
      wrong.element * sizeOf(std::get<Buffer>(launch.args[wrong.argument]).type) + wrong.byte;
  return all_of(seq<uint64_t>(first, first + wrong.size), [&](uint64_t at) {
    const reference::Shade& shade = expectation.buffers[wrong.argument].contents.shade(at);
    return shade.unknown == 0 ||
           is_contained({reference::Kind::NaN, reference::Kind::Choice}, shade.kind);
  });
}

Bearing bearingOf(StringRef ir, const Observation& failure, const Launch& launch) {
  // Expansions turn one instruction into a loop.
  constexpr uint64_t growth = 256, slack = 1 << 16;
  LLVMContext context;
  std::optional<std::unique_ptr<Module>> module = expectedToOptional(parseModule(ir, "", context));
  const Function* kernel = module ? (*module)->getFunction(launch.kernel) : nullptr;
  std::optional<Dispatch> dispatch =
      kernel ? expectedToOptional(bind(launch, *kernel)) : std::nullopt;
  if (!dispatch) return Bearing::Unknown;
  reference::Interpretation run = reference::interpret(
      *kernel, *dispatch, {.maxSteps = growth * failure.prepared->reference.steps + slack});
  if (run.failure) return Bearing::Unknown;
  if (compare(run.expectation, failure.artifacts.execution->buffers, *kernel, launch).mismatch)
    return Bearing::Forbids;
  return isDefinite(run.expectation, *failureAs<WrongValue>(failure.result.failure), launch)
             ? Bearing::Explains
             : Bearing::Unknown;
}

/// The pass that turns IR which forbids the wrong output into IR which gives it.
std::optional<Stage> wrongIrStage(Judge& judge, const Observation& failure) {
  Launch launch = failure.prepared->launch;
  for (Argument& argument : launch.args)
    if (auto* buffer = std::get_if<Buffer>(&argument)) buffer->expect.reset();
  Bearing before = Bearing::Unknown;
  for (const Snapshot& snapshot : judge.snapshots(*failure.prepared, failure.configuration)) {
    Bearing now = bearingOf(snapshot.ir, failure, launch);
    if (std::exchange(before, now) == Bearing::Forbids && now == Bearing::Explains)
      return Stage{snapshot.isOfMiddleEnd ? Stage::Kind::MiddleEnd : Stage::Kind::CodeGenIr,
                   snapshot.pass, snapshot.instance};
  }
  return std::nullopt;
}

bool needsDagCombiner(Reproducer& reproducer, const Observation& failure) {
  if (failure.configuration.target.selector != Selector::SelectionDAG) return false;
  Configuration uncombined = failure.configuration;
  uncombined.compiler = uncombined.compiler.with({"-combiner-disabled"});
  return !reproducer.retry(failure, uncombined).result.failure;
}

} // namespace

std::optional<Stage> guiltyStage(Reproducer& reproducer, const Observation& failure,
                                 StringRef bisected) {
  std::string selection = selectionPassOf(failure.configuration.target);
  std::optional<Stage> stage;
  // The verifier only notices what an earlier pass did.
  if (const auto* death = failureAs<CompilerDeath>(failure.result.failure))
    if (std::string running = passNameOf(death->pass); !running.empty() && running != "verify")
      return Stage{Stage::Kind::Running, running};
  if (failureAs<WrongValue>(failure.result.failure) && failure.isDefined())
    stage = wrongIrStage(reproducer.judge, failure);
  if (stage) return stage;

  if (!bisected.empty()) stage = {Stage::Kind::Bisected, passNameOf(bisected)};
  if ((!stage || stage->pass == selection) && !failure.isHang() &&
      needsDagCombiner(reproducer, failure))
    stage = {Stage::Kind::DagCombiner, selection};
  return stage;
}

} // namespace lanediff::triage
