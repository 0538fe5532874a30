#include "judge/executor_choice.h"

#include "core/ptx_version.h"
#include "executors/drivers.h"
#include "executors/emulators.h"
#include "judge/canary.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr unsigned repeats = 4;

Result onEmulator(const Job& job) {
  return job.assess(emulate(job.code, job.dispatch, job.emulation));
}

struct DeviceResult {
  Result judgement;
  bool isHang = false;
};

Expected<DeviceResult> onCard(DeviceWorker& card, const Job& job,
                              gpu::Jit jit = gpu::Jit::Default) {
  Expected<DeviceRun> run = card.run(job.code, job.dispatch, jit);
  if (!run) return run.takeError();
  DeviceResult attempt{job.assess(run->execution),
                       run->execution.ending == Execution::Ending::OutOfSteps};
  if (const std::optional<process::Death>& death = run->deathInLoad) {
    attempt.isHang = death->cause == process::Death::Cause::Deadline;
    attempt.judgement = {attempt.isHang ? Verdict::CompileTimeout : Verdict::Crash,
                         "the driver did not survive loading the code: " + run->execution.detail,
                         death->log};
  }
  attempt.judgement.executor = card.device.driver;
  attempt.judgement.device = card.device.describe();
  return attempt;
}

Agreement agreementOf(Verdict card, Verdict emulator) {
  if (card == Verdict::Unsupported || emulator == Verdict::Unsupported) return Agreement::Unknown;
  if (isFinding(card) == isFinding(emulator)) return Agreement::Agree;
  return isFinding(card) ? Agreement::OnlyCardFails : Agreement::OnlyEmulatorFails;
}

/// Tries the failing code again, on the card and off it.
Error assignBlame(DeviceWorker& card, const Job& job, const Result& emulated, DeviceResult& first) {
  Result& judgement = first.judgement;
  unsigned runs = 1, failures = 1;
  for (; runs <= (first.isHang ? 1 : repeats); ++runs) {
    Expected<DeviceResult> again = onCard(card, job);
    if (!again) return again.takeError();
    failures += isFinding(again->judgement.verdict);
  }
  std::string facts = formatv("the card fails {0} of {1} runs", failures, runs);
  if (card.device.driver == ExecutorKind::Cuda) {
    Expected<DeviceResult> plain = onCard(card, job, gpu::Jit::Unoptimized);
    if (!plain) return plain.takeError();
    facts += formatv("; at JIT level 0: {0}", nameOf(plain->judgement.verdict));
  }
  facts += formatv("; on the emulator: {0}", nameOf(emulated.verdict));

  // The emulator makes races show every time, so what is flaky on the card may still be LLVM's.
  if (isFinding(emulated.verdict) && judgement.verdict == emulated.verdict)
    judgement.blame = Blame::Llvm;
  else if (failures < runs)
    judgement.blame = Blame::Flaky;
  else if (judgement.verdict == Verdict::InvalidCode ||
           (judgement.verdict == Verdict::WrongCode && emulated.verdict != Verdict::Pass))
    judgement.blame = Blame::Undecided; // The emulator accepts more than a driver has to.
  else
    judgement.blame = Blame::Driver;
  judgement.detail += formatv(" [blame: {0}; {1}]", describe(*judgement.blame), facts);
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
    return Result{Verdict::Unsupported, formatv("the code needs PTX {0}, and {1} reads up to {2}",
                                                printPtxVersion(ptxVersionOf(job.code.bytes)),
                                                device->describe(), printPtxVersion(*newest))};
  }
  Expected<DeviceWorker&> card = cardFor(*device);
  if (!card) return card.takeError();
  Expected<DeviceResult> attempt = onCard(*card, job);
  if (!attempt) return attempt.takeError();
  Result& judgement = attempt->judgement;
  if (!isFinding(judgement.verdict) && !options.crossCheck) return judgement;

  Result emulated = onEmulator(job);
  judgement.opcodes = emulated.opcodes;
  if (options.crossCheck) judgement.agreement = agreementOf(judgement.verdict, emulated.verdict);
  if (isFinding(judgement.verdict)) {
    // A card that has gone bad can return wrong values without any error.
    if (Error error = card->checkHealth()) return error;
    if (Error error = assignBlame(*card, job, emulated, *attempt)) return error;
  } else if (judgement.agreement == Agreement::OnlyEmulatorFails) {
    judgement.verdict = Verdict::Unsupported;
    judgement.blame = Blame::Emulator;
    judgement.detail = formatv("{0}: the card passes, and the emulator says: {1}",
                               describe(Blame::Emulator), emulated.detail);
  }
  return judgement;
}

process::Seconds ExecutorChoice::collectCpuTime() {
  process::Seconds total{};
  for (DeviceWorker& card : make_second_range(cards)) total += std::exchange(card.cpuTime, {});
  return total;
}

} // namespace lanediff
