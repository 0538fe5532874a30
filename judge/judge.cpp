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

} // namespace

bool isApproximate(const PreparedCase& prepared, const Code& code) {
  return any_of(std::array{Approximation::Down, Approximation::Up}, [&](Approximation direction) {
    RunOptions options{.maxSteps = JudgeOptions().stepsAllowedFor(prepared),
                       .approximation = direction};
    Execution execution = emulate(code, prepared.dispatch, options);
    return !execution.failure && !isFinding(judgeExecution(execution, prepared).verdict());
  });
}

Judge::Judge(const JudgeOptions& options)
    : options(options), compiler(options.compiler), executors(options.executors) {
  if (options.ptxas) ptxas.emplace(*options.ptxas, options.compiler.forProcess());
}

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
                       process::Start::Resident, request.backtrace);
  if (!compilation) return compilation.takeError();
  costs.compile += compilation->cpuTime;
  if (request.artifacts)
    *request.artifacts = {.optionalPasses = std::move(compilation->optionalPasses),
                          .edges = std::move(compilation->edges)};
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

std::string Judge::logOf(const PreparedCase& prepared, const Configuration& configuration) {
  std::string log = compiler.logOf(prepared.ir, configuration);
  costs.compile += std::exchange(compiler.otherCpuTime, {});
  return log;
}

std::optional<Result> Judge::objectionOfPtxas(const Code& code) {
  if (!ptxas || code.backend != Backend::NVPTX) return std::nullopt;
  process::Seconds start = process::totalCpuTime();
  std::optional<Failure> objection = ptxas->objectionTo(code.bytes);
  process::Seconds spent = process::totalCpuTime() - start;
  costs.execute += spent;
  delegated += spent;
  return objection ? std::optional(resultOfPtxas(std::move(*objection))) : std::nullopt;
}

Expected<Result> Judge::run(const PreparedCase& prepared, const Code& code,
                            const JudgeRequest& request) {
  Artifacts* artifacts = request.artifacts;
  if (artifacts) artifacts->code = code;
  if (!request.skipsPtxas)
    if (std::optional<Result> objection = objectionOfPtxas(code)) return *objection;
  if (!canJudgeExecution(prepared)) return Result{prepared.reference.failure};

  process::Stopwatch watch(costs.execute);
  auto assess = [&](const Execution& execution) {
    if (artifacts && !artifacts->execution) artifacts->execution = execution;
    return judgeExecution(execution, prepared);
  };
  Expected<Result> result = executors.run({prepared.target,
                                           code,
                                           prepared.dispatch,
                                           {.maxSteps = options.stepsAllowedFor(prepared)},
                                           assess});
  process::Seconds spent = executors.collectCpuTime();
  costs.execute += spent;
  delegated += spent;
  if (result && prepared.launch.checksOrderings && !isFinding(result->verdict()))
    if (std::optional<Failure> objection =
            orderings::objectionTo(code, prepared.kernel(), prepared.target))
      result->failure = std::move(objection);
  return result;
}

} // namespace lanediff
