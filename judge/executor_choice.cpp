#include "judge/executor_choice.h"

#include "core/ptx_version.h"
#include "executors/drivers.h"
#include "executors/emulators.h"
#include "judge/canary.h"
#include "reports/text/result.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr unsigned repeats = 4;

Result onEmulator(const Job& job) {
  return job.assess(emulate(job.code, job.dispatch, job.emulation));
}

Expected<Result> onCard(DeviceWorker& card, const Job& job, gpu::Jit jit = gpu::Jit::Default) {
  Expected<Execution> execution = card.run(job.code, job.dispatch, jit);
  if (!execution) return execution.takeError();
  Result result = job.assess(*execution);
  result.executor = card.device.driver;
  result.device = card.device.describe();
  return result;
}

Agreement agreementOf(Verdict card, Verdict emulator) {
  if (card == Verdict::Unsupported || emulator == Verdict::Unsupported) return Agreement::Unknown;
  if (isFinding(card) == isFinding(emulator)) return Agreement::Agree;
  return isFinding(card) ? Agreement::OnlyCardFails : Agreement::OnlyEmulatorFails;
}

/// Tries the failing code again, on the card and off it.
Error assignBlame(DeviceWorker& card, const Job& job, Verdict emulated, Result& result) {
  bool isHang = failureAs<Hang>(result.failure) || failureAs<CompilerHang>(result.failure);
  Reruns reruns{.runs = 1, .failures = 1, .emulated = emulated};
  for (; reruns.runs <= (isHang ? 1 : repeats); ++reruns.runs) {
    Expected<Result> again = onCard(card, job);
    if (!again) return again.takeError();
    reruns.failures += isFinding(again->verdict());
  }
  if (card.device.driver == ExecutorKind::Cuda) {
    Expected<Result> plain = onCard(card, job, gpu::Jit::Unoptimized);
    if (!plain) return plain.takeError();
    reruns.unoptimized = plain->verdict();
  }
  result.reruns = reruns;

  // The emulator makes races show every time, so what is flaky on the card may still be LLVM's.
  Verdict verdict = result.verdict();
  if (verdict == emulated)
    result.blame = Blame::Llvm;
  else if (reruns.failures < reruns.runs)
    result.blame = Blame::Flaky;
  else if (verdict == Verdict::InvalidCode ||
           (verdict == Verdict::WrongCode && emulated != Verdict::Pass))
    result.blame = Blame::Undecided; // The emulator accepts more than a driver has to.
  else
    result.blame = Blame::Driver;
  return Error::success();
}

} // namespace

const gpu::Device* ExecutorOptions::deviceFor(const Target& target) const {
  SmallVector<const gpu::Device*> able;
  for (const gpu::Device& device : devices)
    if (device.canRun(target)) able.push_back(&device);
  return able.empty() ? nullptr : able[worker % able.size()];
}

Expected<DeviceWorker&> ExecutorChoice::cardFor(const gpu::Device& device) {
  if (auto known = cards.find(&device); known != cards.end()) return known->second;
  Expected<Canary> canary = canaryFor(device);
  if (!canary) return canary.takeError();
  return cards.try_emplace(&device, device, openDriver, std::move(*canary), options.timeLimit)
      .first->second;
}

Expected<Result> ExecutorChoice::run(const Job& job) {
  const gpu::Device* device = options.deviceFor(job.target);
  if (!device) return onEmulator(job);
  if (std::optional<unsigned> newest = device->newestPtx();
      newest && ptxVersionOf(job.code.bytes) > *newest) {
    if (!options.insistsOnCard) return onEmulator(job);
    return Result{Unsupported{Unsupported::Reason::Gpu,
                              formatv("the code needs PTX {0}, and {1} reads up to {2}",
                                      printPtxVersion(ptxVersionOf(job.code.bytes)),
                                      device->describe(), printPtxVersion(*newest))}};
  }
  Expected<DeviceWorker&> card = cardFor(*device);
  if (!card) return card.takeError();
  Expected<Result> result = onCard(*card, job);
  if (!result || (!isFinding(result->verdict()) && !options.crossCheck)) return result;

  Result emulated = onEmulator(job);
  result->opcodes = emulated.opcodes;
  if (options.crossCheck) result->agreement = agreementOf(result->verdict(), emulated.verdict());
  if (isFinding(result->verdict())) {
    // A card that has gone bad can return wrong values without any error.
    if (Error error = card->checkHealth()) return error;
    if (Error error = assignBlame(*card, job, emulated.verdict(), *result)) return error;
  } else if (result->agreement == Agreement::OnlyEmulatorFails) {
    result->failure =
        Unsupported{Unsupported::Reason::EmulatorDisagrees, reports::describe(emulated)};
    result->blame = Blame::Emulator;
  }
  return result;
}

process::Seconds ExecutorChoice::collectCpuTime() {
  process::Seconds total{};
  for (DeviceWorker& card : make_second_range(cards)) total += std::exchange(card.cpuTime, {});
  return total;
}

} // namespace lanediff
