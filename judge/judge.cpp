#include "judge/judge.h"

#include "executors/emulators.h"
#include "judge/assessment.h"
#include "oracles/orderings/orderings.h"
#include "process/cpu_time.h"

using namespace llvm;

namespace lanediff {
namespace {

Verdict verdictOf(Compilation::Ending ending) {
  switch (ending) {
  case Compilation::Ending::Compiled: return Verdict::Pass;
  case Compilation::Ending::Crash: return Verdict::Crash;
  case Compilation::Ending::Timeout: return Verdict::CompileTimeout;
  case Compilation::Ending::InvalidCode: return Verdict::InvalidCode;
  case Compilation::Ending::Unsupported: return Verdict::Unsupported;
  }
  llvm_unreachable("unknown ending");
}

/// The verdict when the reference did not finish.
Result withoutReference(const reference::Interpretation& reference) {
  bool isUndefined = reference.ending == reference::Interpretation::Ending::Undefined;
  return {isUndefined ? Verdict::Undefined : Verdict::Unsupported, reference.detail};
}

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
    return judgeExecution(emulate(code, prepared.dispatch, options), prepared).verdict ==
           Verdict::Pass;
  });
}

Judge::Judge(const JudgeOptions& options)
    : options(options), compiler(options.compiler), executors(options.executors) {
  if (options.ptxas) ptxas.emplace(*options.ptxas, options.compiler.limits());
}

Expected<PreparedCase> Judge::prepare(const Module& module, const Launch& launch,
                                      const Target& target, uint64_t mostSteps) {
  process::Stopwatch watch(costs.reference);
  const gpu::Device* device = executors.options.deviceFor(target);
  Preparation preparation{.maxSteps = std::min(options.maxSteps, mostSteps),
                          .libraries = options.libraries};
  if (options.compiler.outside) preparation.newestPtx = options.compiler.outside->newestPtx;
  if (device) {
    preparation.codeObjectVersion = device->codeObjectVersion();
    preparation.newestPtx = std::min(preparation.newestPtx, device->newestPtx().value_or(UINT_MAX));
  }
  return lanediff::prepare(module, launch, target, preparation);
}

Expected<Result> Judge::judge(const PreparedCase& prepared, const Configuration& configuration,
                              Witness witness, Bisection* bisection) {
  if (!prepared.module) return withoutReference(prepared.reference);
  Compilation compilation = compiler.compile(
      prepared.ir, configuration, bisection ? PassLimit(bisection->limit) : std::nullopt);
  if (bisection) bisection->passes = std::move(compilation.optionalPasses);
  costs.compile += compilation.cpuTime;
  edges = std::move(compilation.edges);
  if (compilation.ending == Compilation::Ending::Compiled)
    return run(prepared, compilation.code, witness);

  if (compilation.ending == Compilation::Ending::InvalidCode &&
      lacksDefinition(*prepared.module, compilation.detail))
    return Result{Verdict::Unsupported, compilation.detail};
  return Result{verdictOf(compilation.ending), compilation.detail, compilation.log};
}

Expected<Result> Judge::run(const PreparedCase& prepared, const Code& code, Witness witness) {
  if (ptxas && code.backend == Backend::NVPTX) {
    process::Seconds start = process::totalCpuTime();
    std::optional<Result> objection = ptxas->objectionTo(code.bytes);
    costs.execute += process::totalCpuTime() - start;
    if (objection && witness) witness(code, {Execution::Ending::InvalidCode, objection->detail});
    if (objection) return *objection;
  }
  if (prepared.reference.ending != reference::Interpretation::Ending::Finished)
    return withoutReference(prepared.reference);
  process::Stopwatch watch(costs.execute);
  Expected<Result> judgement = executors.run({prepared.target,
                                              code,
                                              prepared.dispatch,
                                              {.maxSteps = options.stepsAllowedFor(prepared)},
                                              [&](const Execution& execution) {
                                                if (witness)
                                                  std::exchange(witness, nullptr)(code, execution);
                                                return judgeExecution(execution, prepared);
                                              }});
  costs.execute += executors.collectCpuTime();
  if (judgement && prepared.launch.checksOrderings && !isFinding(judgement->verdict))
    if (std::optional<Result> objection =
            orderings::objectionTo(code, prepared.kernel(), prepared.target)) {
      judgement->verdict = objection->verdict;
      judgement->detail = objection->detail;
      judgement->rule = objection->rule;
    }
  return judgement;
}

} // namespace lanediff
