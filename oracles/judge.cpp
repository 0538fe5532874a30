#include "oracles/judge.h"

#include "executors/emulators.h"
#include "oracles/orderings/orderings.h"
#include "oracles/outcome.h"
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
Judgement withoutReference(const reference::Interpretation& reference) {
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

bool isApproximate(const Subject& subject, const Code& code) {
  return any_of(std::array{Approximation::Down, Approximation::Up}, [&](Approximation direction) {
    RunOptions options{.maxSteps = JudgeOptions().stepsAllowedFor(subject),
                       .approximation = direction};
    return judgeExecution(emulate(code, subject.dispatch, options), subject).verdict ==
           Verdict::Pass;
  });
}

Judge::Judge(const JudgeOptions& options)
    : options(options), compiler(options.compiler), runner(options.runner) {
  if (options.ptxas) ptxas.emplace(*options.ptxas, options.compiler.limits());
}

Expected<Subject> Judge::prepare(const Module& module, const Launch& launch, const Target& target,
                                 uint64_t mostSteps) {
  process::Stopwatch watch(costs.reference);
  const gpu::Device* device = runner.options.deviceFor(target);
  Preparation preparation{.maxSteps = std::min(options.maxSteps, mostSteps),
                          .libraries = options.libraries};
  if (options.compiler.outside) preparation.newestPtx = options.compiler.outside->newestPtx;
  if (device) {
    preparation.codeObjectVersion = device->codeObjectVersion();
    preparation.newestPtx = std::min(preparation.newestPtx, device->newestPtx().value_or(UINT_MAX));
  }
  return lanediff::prepare(module, launch, target, preparation);
}

Expected<Judgement> Judge::judge(const Subject& subject, const Configuration& configuration,
                                 Witness witness, Bisection* bisection) {
  if (!subject.module) return withoutReference(subject.reference);
  Compilation compilation = compiler.compile(
      subject.ir, configuration, bisection ? PassLimit(bisection->limit) : std::nullopt);
  if (bisection) bisection->passes = std::move(compilation.optionalPasses);
  costs.compile += compilation.cpuTime;
  edges = std::move(compilation.edges);
  if (compilation.ending == Compilation::Ending::Compiled)
    return run(subject, compilation.code, witness);

  if (compilation.ending == Compilation::Ending::InvalidCode &&
      lacksDefinition(*subject.module, compilation.detail))
    return Judgement{Verdict::Unsupported, compilation.detail};
  return Judgement{verdictOf(compilation.ending), compilation.detail, compilation.log};
}

Expected<Judgement> Judge::run(const Subject& subject, const Code& code, Witness witness) {
  if (ptxas && code.backend == Backend::NVPTX) {
    process::Seconds start = process::totalCpuTime();
    std::optional<Judgement> objection = ptxas->objectionTo(code.bytes);
    costs.execute += process::totalCpuTime() - start;
    if (objection && witness) witness(code, {Execution::Ending::InvalidCode, objection->detail});
    if (objection) return *objection;
  }
  if (subject.reference.ending != reference::Interpretation::Ending::Finished)
    return withoutReference(subject.reference);
  process::Stopwatch watch(costs.execute);
  Expected<Judgement> judgement = runner.run({subject.target,
                                              code,
                                              subject.dispatch,
                                              {.maxSteps = options.stepsAllowedFor(subject)},
                                              [&](const Execution& execution) {
                                                if (witness)
                                                  std::exchange(witness, nullptr)(code, execution);
                                                return judgeExecution(execution, subject);
                                              }});
  costs.execute += runner.collectCpuTime();
  if (judgement && subject.launch.checksOrderings && !isFinding(judgement->verdict))
    if (std::optional<Judgement> objection =
            orderings::objectionTo(code, subject.kernel(), subject.target)) {
      judgement->verdict = objection->verdict;
      judgement->detail = objection->detail;
      judgement->rule = objection->rule;
    }
  return judgement;
}

} // namespace lanediff
