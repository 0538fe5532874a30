// Case and configuration in, verdict out.
#pragma once

#include "compilers/compiler.h"
#include "kernel/judgement.h"
#include "kernel/limits.h"
#include "oracles/subject.h"

namespace lanediff {

struct JudgeOptions {
  CompilerOptions compiler;
  /// The reference's budget. An emulator's follows from what the reference used.
  uint64_t maxSteps = limits::defaultSteps;
};

class Judge {
public:
  explicit Judge(const JudgeOptions& options = {}) : options(options), compiler(options.compiler) {}

  /// One subject serves all the configurations of its target.
  llvm::Expected<Subject> prepare(const llvm::Module& module, const Launch& launch,
                                  const Target& target);

  Judgement judge(const Subject& subject, const Configuration& configuration);

  /// The second half of `judge`, for code that is already compiled.
  Judgement run(const Subject& subject, const Code& code);

  Costs costs;

private:
  JudgeOptions options;
  Compiler compiler;
};

} // namespace lanediff
