// CaseFile and configuration in, verdict out.
#pragma once

#include "compilers/compiler.h"
#include "compilers/ptxas.h"
#include "formats/case_file.h"
#include "judge/executor_choice.h"
#include "judge/prepared_case.h"

namespace lanediff {

struct JudgeOptions {
  CompilerOptions compiler;
  ExecutorOptions executors;
  /// The reference's budget. An emulator's follows from what the reference used.
  uint64_t maxSteps = limits::defaultSteps;
  /// The path of a ptxas that sees all PTX before it runs.
  std::optional<std::string> ptxas;
  std::vector<Library> libraries;
  /// Emulated code is taken to hang after this many steps of a warp for each step of a thread in
  /// the reference, and `spareSteps` more. That covers long expansions in a warp of one lane.
  uint64_t stepsPerStep = 128, spareSteps = uint64_t{1} << 20;

  uint64_t stepsAllowedFor(const PreparedCase& prepared) const {
    // A compare-and-swap loop can go round once for each thread that is resident.
    uint64_t rivals =
        std::min<uint64_t>(prepared.launch.grid.volume() * prepared.launch.block.volume(), 4096);
    return llvm::SaturatingMultiplyAdd(prepared.reference.steps,
                                       stepsPerStep + stepsPerStep * rivals / 128, spareSteps);
  }
};

/// A compilation with only so many optional passes, to find the one that breaks a kernel.
struct Bisection {
  /// Counted over the middle end and then code generation, as with -opt-bisect-limit.
  unsigned limit = UINT_MAX;
  /// Filled in: the optional passes that came up, in order. The first `limit` of them ran.
  std::vector<std::string> passes;
};

/// Whether wrong code passes once the emulator's approximate instructions err the other way.
bool isApproximate(const PreparedCase& prepared, const Code& code);

class Judge {
public:
  explicit Judge(const JudgeOptions& options = {});

  /// One prepared case serves all the configurations of its target.
  llvm::Expected<PreparedCase> prepare(const llvm::Module& module, const Launch& launch,
                                       const Target& target, uint64_t mostSteps = UINT64_MAX);

  /// Sees the code and the execution that the verdict is about.
  using Witness = llvm::function_ref<void(const Code&, const Execution&)>;

  /// An error means that a driver or a device is broken, and says nothing about the kernel.
  llvm::Expected<Result> judge(const PreparedCase& prepared, const Configuration& configuration,
                               Witness witness = nullptr, Bisection* bisection = nullptr);

  /// The second half of `judge`, for code that is already compiled.
  llvm::Expected<Result> run(const PreparedCase& prepared, const Code& code,
                             Witness witness = nullptr);

  /// What the configuration's middle-end pipeline makes of the prepared case, unless that fails.
  std::optional<std::string> optimize(const PreparedCase& prepared,
                                      const Configuration& configuration) {
    return compiler.optimize(prepared.ir, configuration);
  }

  const JudgeOptions options;
  Costs costs;
  /// Of the last compilation.
  std::vector<uint32_t> edges;

private:
  Compiler compiler;
  ExecutorChoice executors;
  std::optional<Ptxas> ptxas;
};

} // namespace lanediff
