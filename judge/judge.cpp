#include "judge/judge.h"

#include "compilers/toolchain.h"
#include "executors/emulators.h"
#include "judge/assessment.h"
#include "oracles/orderings/orderings.h"
#include "process/cpu_time.h"

using namespace llvm;

namespace lanediff {
namespace {

/// Whether the linker's complaint is about something that the input itself left undefined.
bool lacksDefinition(const Module& module, StringRef complaint) {
  return any_of(module.global_values(), [&](const GlobalValue& global) {
    return global.isDeclaration() && complaint.ends_with(("symbol: " + global.getName()).str());
  });
}

/// A module's variables could not be set back between launches.
unsigned launchesOnCard(const PreparedCase& prepared) {
  constexpr unsigned many = 64;
  bool keepsState = any_of(prepared.module->globals(), [](const GlobalVariable& variable) {
    return !variable.isConstant() && variable.getAddressSpace() != reference::Shared;
  });
  uint64_t bytes = 1;
  for (const Parameter& argument : prepared.dispatch.args) bytes += argument.bytes.size();
  if (prepared.reference.schedules == 0 || keepsState) return 1;
  return std::clamp<uint64_t>(16 * limits::mebibyte / bytes, 1, many);
}

std::optional<Ptxas> ptxasOf(const JudgeOptions& options) {
  if (!options.ptxas) return std::nullopt;
  return Ptxas(*options.ptxas, options.compiler.forProcess());
}

/// Adds the time of this process, and of the tools that it runs, to the cost of executing.
class ExecutionWatch {
public:
  explicit ExecutionWatch(Judge& judge) : judge(judge), own(judge.costs.execute) {}
  ExecutionWatch(const ExecutionWatch&) = delete;
  ~ExecutionWatch() {
    process::Seconds spent = process::childrenCpuTime() - start;
    judge.costs.execute += spent;
    judge.delegated += spent;
  }

private:
  Judge& judge;
  process::Stopwatch own;
  process::Seconds start = process::childrenCpuTime();
};

} // namespace

uint64_t JudgeOptions::stepsAllowedFor(const PreparedCase& prepared) const {
  const reference::Interpretation& reference = prepared.reference;
  // With no count to go by, the budget is the reference's, at 16 threads a step.
  if (reference.failure) return maxSteps / 16;
  if (!reference.hasAtomics && reference.schedules == 0)
    return SaturatingMultiplyAdd(reference.steps - reference.sharedSteps, stepsPerStep, spareSteps);
  // A compare-and-swap loop can go round once for each thread that is resident.
  uint64_t rivals =
      std::min<uint64_t>(prepared.launch.grid.volume() * prepared.launch.block.volume(), 4096);
  return SaturatingMultiplyAdd(reference.steps, stepsPerStep + stepsPerStep * rivals / 128,
                               spareSteps);
}

bool isApproximate(const PreparedCase& prepared, const Code& code) {
  return any_of(std::array{Approximation::Down, Approximation::Up}, [&](Approximation direction) {
    RunOptions options{.maxSteps = JudgeOptions().stepsAllowedFor(prepared),
                       .approximation = direction};
    Execution execution = emulate(code, prepared.dispatch, options);
    return !execution.failure && !isFinding(judgeExecution(execution, prepared).verdict());
  });
}

Judge::Judge(const JudgeOptions& options)
    : options(options), compiler(options.compiler), ptxas(ptxasOf(options)),
      executors(options.executors, ptxas) {}

Expected<PreparedCase> Judge::prepare(const Module& module, const Launch& launch,
                                      const Target& target, const Toolchain& tested,
                                      uint64_t mostSteps) {
  process::Stopwatch watch(costs.reference);
  const gpu::Device* device = executors.options.deviceFor(target);
  Preparation preparation{.maxSteps = std::min(options.maxSteps, mostSteps),
                          .libraries = options.libraries};
  for (const Toolchain& toolchain : {tested, options.baseline.value_or(tested)})
    if (const Installation* outside = installationOf(toolchain))
      preparation.newestPtx = std::min(preparation.newestPtx, outside->newestPtx);
  if (device) {
    preparation.isForCard = true;
    preparation.codeObjectVersion = device->codeObjectVersion();
    preparation.newestPtx = std::min(preparation.newestPtx, device->newestPtx().value_or(UINT_MAX));
  }
  return lanediff::prepare(module, launch, target, preparation);
}

Expected<Result> Judge::judge(const PreparedCase& prepared, const Configuration& configuration,
                              const JudgeRequest& request) {
  if (!prepared.module) return Result{prepared.reference.failure};
  if (request.compiled) return run(prepared, *request.compiled, request);
  Expected<Compilation> compilation =
      compiler.compile(prepared.ir, configuration, request.passLimit, request.patience,
                       process::Start::Resident, request.backtrace, request.activity);
  if (!compilation) return compilation.takeError();
  costs.compile += compilation->cpuTime;
  if (request.artifacts)
    *request.artifacts = {.optionalPasses = std::move(compilation->optionalPasses),
                          .activity = std::move(compilation->activity)};
  if (!compilation->failure) {
    Expected<Result> result = run(prepared, compilation->code, request);
    if (!result || !isFinding(result->verdict()) || !request.confirms ||
        compilation->start == process::Start::Spawned)
      return result;
    Expected<Compilation> alone = compiler.compile(prepared.ir, configuration, request.passLimit,
                                                   request.patience, process::Start::Spawned);
    if (!alone) return alone.takeError();
    costs.compile += alone->cpuTime;
    if (alone->code.bytes == compilation->code.bytes) return result;
    if (request.artifacts) *request.artifacts = {};
    if (!alone->failure) return run(prepared, alone->code, request);
    compilation->failure = std::move(alone->failure);
  }
  if (const auto* rejected = failureAs<RejectedCode>(compilation->failure);
      rejected && lacksDefinition(*prepared.module, rejected->message))
    return Result{Unsupported{Unsupported::Reason::Target, rejected->message}};
  return Result{std::move(compilation->failure)};
}

std::optional<std::string> Judge::optimize(const PreparedCase& prepared,
                                           const Configuration& configuration) {
  std::optional<std::string> ir = compiler.optimize(prepared.ir, configuration);
  costs.compile += std::exchange(compiler.otherCpuTime, {});
  return ir;
}

std::optional<std::string> Judge::assemblyOf(StringRef ir, const Configuration& configuration) {
  std::optional<std::string> assembly = compiler.assemblyOf(ir, configuration);
  costs.compile += std::exchange(compiler.otherCpuTime, {});
  return assembly;
}

std::string Judge::logOf(const PreparedCase& prepared, const Configuration& configuration,
                         Backtrace backtrace) {
  std::string log = compiler.logOf(prepared.ir, configuration, backtrace);
  costs.compile += std::exchange(compiler.otherCpuTime, {});
  return log;
}

std::optional<Result> Judge::objectionOfPtxas(const Code& code) {
  if (!ptxas || code.backend != Backend::NVPTX) return std::nullopt;
  ExecutionWatch watch(*this);
  std::optional<Failure> objection = ptxas->objectionTo(code.bytes);
  return objection ? std::optional(resultOfPtxas(std::move(*objection))) : std::nullopt;
}

Expected<Result> Judge::run(const PreparedCase& prepared, const Code& code,
                            const JudgeRequest& request) {
  Artifacts* artifacts = request.artifacts;
  if (artifacts) artifacts->code = code;
  if (!request.skipsPtxas)
    if (std::optional<Result> objection = objectionOfPtxas(code)) return *objection;
  if (!canJudgeExecution(prepared)) return Result{prepared.reference.failure};

  ExecutionWatch watch(*this);
  auto assess = [&](const Execution& execution) { return judgeExecution(execution, prepared); };
  Expected<Outcome> outcome = executors.run({prepared.target,
                                             code,
                                             prepared.dispatch,
                                             {.maxSteps = options.stepsAllowedFor(prepared),
                                              .isCoherent = !prepared.reference.communicates},
                                             assess,
                                             request.cardUse,
                                             request.onCard,
                                             launchesOnCard(prepared)});
  if (!outcome) return outcome.takeError();
  Result& result = outcome->result;
  if (artifacts) {
    artifacts->stackBytes = stackBytesFor(outcome->emulated, code.backend);
    artifacts->execution = result.device.empty() ? std::move(outcome->emulated) : outcome->onCard;
    artifacts->onCard = std::move(outcome->onCard);
  }
  if (prepared.launch.checksOrderings && !isFinding(result.verdict()))
    if (std::optional<Failure> objection =
            orderings::objectionTo(code, prepared.kernel(), prepared.target)) {
      result.failure = std::move(objection);
      if (isFinding(result.verdict()) && !std::exchange(result.device, {}).empty()) {
        result.executor = ExecutorKind::Emulator;
        result.agreement = Agreement::BrokenRule;
        result.blame = Blame::Llvm;
      }
    }
  return std::move(result);
}

Error Judge::runOnCards(ArrayRef<Passed> all) {
  for (const auto& card : options.executors.cards) {
    std::vector<Passed> batch;
    for (const Passed& passed : all)
      if (executors.cardFor(passed.prepared.target, *passed.artifacts.code) == card.get() &&
          all_of(passed.prepared.dispatch.args, std::mem_fn(&Parameter::suitsDrivers)))
        batch.push_back(passed);
    if (!batch.empty())
      if (Error error = runBatch(*card, batch)) return error;
  }
  return Error::success();
}

Error Judge::runBatch(const gpu::Card& card, ArrayRef<Passed> batch) {
  std::vector<CardJob> jobs;
  for (const auto& [prepared, result, artifacts] : batch)
    jobs.push_back({prepared.target, *artifacts.code, prepared.dispatch, artifacts.stackBytes});
  Expected<gpu::BatchResult> ran = [&] {
    ExecutionWatch watch(*this);
    return executors.runner.run(card, jobs);
  }();
  if (!ran) return ran.takeError();

  const auto* executions = std::get_if<std::vector<Execution>>(&*ran);
  for (const auto& [index, passed] : enumerate(batch)) {
    const Execution* execution = executions ? &(*executions)[index] : nullptr;
    if (process::Stopwatch watch(costs.execute);
        execution && !judgeExecution(*execution, passed.prepared).failure) {
      passed.result.executor = card.device.driver;
      passed.result.device = card.device.describe();
      passed.result.agreement = Agreement::Agree;
      continue;
    }
    // A batch that fails as a whole does not say which of its kernels is to blame.
    Code code = *passed.artifacts.code;
    if (Error error =
            run(passed.prepared, code, {.onCard = execution, .artifacts = &passed.artifacts})
                .moveInto(passed.result))
      return error;
  }
  return Error::success();
}

} // namespace lanediff
