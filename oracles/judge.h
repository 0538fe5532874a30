// Case and configuration in, verdict out.
#pragma once

#include "compilers/compiler.h"
#include "kernel/judgement.h"
#include "oracles/runner.h"
#include "oracles/subject.h"

namespace lanediff {

struct JudgeOptions {
  CompilerOptions compiler;
  RunnerOptions runner;
  /// The reference's budget. An emulator's follows from what the reference used.
  uint64_t maxSteps = limits::defaultSteps;
};

class Judge {
public:
  explicit Judge(const JudgeOptions& options = {})
      : options(options), compiler(options.compiler), runner(options.runner) {}

  /// One subject serves all the configurations of its target.
  llvm::Expected<Subject> prepare(const llvm::Module& module, const Launch& launch,
                                  const Target& target);

  /// Sees the code and the execution that the verdict is about.
  using Witness = llvm::function_ref<void(const Code&, const Execution&)>;

  /// An error means that a driver or a device is broken, and says nothing about the kernel.
  llvm::Expected<Judgement> judge(const Subject& subject, const Configuration& configuration,
                                  Witness witness = nullptr);

  /// The second half of `judge`, for code that is already compiled.
  llvm::Expected<Judgement> run(const Subject& subject, const Code& code,
                                Witness witness = nullptr);

  Costs costs;

private:
  JudgeOptions options;
  Compiler compiler;
  Runner runner;
};

} // namespace lanediff
