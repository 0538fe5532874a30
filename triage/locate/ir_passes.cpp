#include "triage/locate/ir_passes.h"

#include "compilers/snapshots.h"
#include "core/binding.h"
#include "formats/ir_reader.h"
#include "oracles/comparison.h"
#include "triage/locate/lowered_ir.h"
#include "triage/locate/trace_departure.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

/// How the IR of a snapshot stands to the failure of the emitted code.
enum class Bearing { Forbids, Explains, Undefined, Unknown };

/// Whether the reference pins the wrong value down, or has it as poison. Lowered IR leaves bits
/// open for reasons that are no fault, such as inactive lanes.
bool isDefinite(const reference::Expectation& expectation, const WrongValue& wrong,
                const Launch& launch) {
  uint64_t first = offsetOf(wrong, launch);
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
  makeRunnable(**module, *failure.prepared->module);
  reference::Interpretation run = reference::interpret(
      *kernel, *dispatch, {.maxSteps = growth * failure.prepared->reference.steps + slack});
  if (failureAs<Undefined>(run.failure)) return Bearing::Undefined;
  if (failureAs<Hang>(run.failure) && failure.isHang()) return Bearing::Explains;
  if (run.failure) return Bearing::Unknown;
  const auto* wrong = failureAs<WrongValue>(failure.result.failure);
  if (!wrong ||
      compare(run.expectation, failure.artifacts.execution->buffers, *kernel, launch).mismatch)
    return Bearing::Forbids;
  return isDefinite(run.expectation, *wrong, launch) ? Bearing::Explains : Bearing::Unknown;
}

} // namespace

std::optional<IrHistory> runAfterEachPass(Reproducer& reproducer, const Observation& failure) {
  Launch launch = withoutExpects(failure.prepared->launch);
  Configuration readable = failure.configuration;
  readable.compiler = readable.compiler.with(readableIrOptions(readable.target));
  std::vector<Snapshot> snapshots = snapshotsIn(reproducer.logOf(failure, printingIr(readable)));

  // From the end, since most failures come later than any of these passes.
  IrHistory history;
  Bearing next = Bearing::Unknown;
  for (size_t index = snapshots.size(); index-- > 0;) {
    Bearing bearing = bearingOf(snapshots[index].ir, failure, launch);
    if (bearing != Bearing::Forbids) {
      history.unchecked.insert(snapshots[index].pass);
      next = bearing;
      continue;
    }
    history.isRightToTheEnd = index + 1 == snapshots.size();
    if (next == Bearing::Unknown) return history;
    const Snapshot& after = snapshots[index + 1];
    (next == Bearing::Explains || after.isOfMiddleEnd ? history.guilty : history.suspect) = {
        {after.isOfMiddleEnd ? Stage::Kind::MiddleEnd : Stage::Kind::CodeGenIr, after.pass,
         after.instance},
        snapshots[index].ir,
        after.ir};
    return history;
  }
  return std::nullopt;
}

std::optional<Stage> verifyAfterEachPass(Reproducer& reproducer, const Observation& failure) {
  bool wasValid = false;
  for (const Snapshot& snapshot :
       snapshotsIn(reproducer.logOf(failure, printingIr(failure.configuration)))) {
    LLVMContext context;
    bool isValid = !errorToBool(parseModule(snapshot.ir, "", context).takeError());
    if (std::exchange(wasValid, isValid) && !isValid)
      return Stage{Stage::Kind::InvalidIr, snapshot.pass, snapshot.instance};
  }
  return std::nullopt;
}

} // namespace lanediff::triage
