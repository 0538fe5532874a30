// Case and configuration in, result out.
#pragma once

#include "compilers/compiler.h"
#include "compilers/ptxas.h"
#include "judge/executor_choice.h"
#include "judge/prepared_case.h"

namespace lanediff {

struct JudgeOptions {
  CompilerLimits compiler;
  ExecutorOptions executors;
  /// The reference's budget. An emulator's follows from what the reference used.
  uint64_t maxSteps = limits::defaultSteps;
  /// The path of a ptxas that sees PTX before it runs.
  std::optional<std::string> ptxas;
  std::vector<Library> libraries;
  /// What this LLVM also gets wrong is no regression. Cases are prepared for it too.
  std::optional<Toolchain> baseline;
  /// Emulated code is taken to hang after this many steps of a warp for each step that the
  /// reference has counted, and `spareSteps` more. That covers long expansions in a warp of one
  /// lane.
  uint64_t stepsPerStep = 128, spareSteps = uint64_t{1} << 20;

  uint64_t stepsAllowedFor(const PreparedCase& prepared) const;
};

/// What lies behind a result.
struct Artifacts {
  /// Absent if the compiler gave none.
  std::optional<Code> code;
  /// The one that the result is about. Absent if the code did not run.
  std::optional<Execution> execution;
  /// What a card made of the code, whether the result is about that or not.
  std::optional<Execution> onCard;
  /// That the code needs on a card.
  uint64_t stackBytes = 0;
  /// With a limit on passes: the optional ones that came up, in order, whether they ran or not.
  std::vector<std::string> optionalPasses;
  /// If it was watched.
  std::vector<uint32_t> activity;
};

/// What varies from one call of the judge to the next.
struct JudgeRequest {
  /// ptxas costs more than all the rest.
  bool skipsPtxas = false;
  PassLimit passLimit;
  /// How long the caller can wait for the compiler.
  std::optional<process::Seconds> patience;
  Backtrace backtrace = Backtrace::Wanted;
  Activity activity = Activity::Ignored;
  /// Whether bad code from a resident tool counts only if a spawned one emits it too.
  bool confirms = true;
  /// The code that the compiler gives, if the caller has it already.
  const Code* compiled = nullptr;
  CardUse cardUse = CardUse::Always;
  /// What a card has made of that code, in a batch.
  const Execution* onCard = nullptr;
  /// Filled in.
  Artifacts* artifacts = nullptr;
};

/// Whether wrong code passes once the emulator's approximate instructions err the other way.
bool isApproximate(const PreparedCase& prepared, const Code& code);

class Judge {
public:
  explicit Judge(const JudgeOptions& options = {});

  /// One prepared case serves all the configurations of its processor.
  llvm::Expected<PreparedCase> prepare(const llvm::Module& module, const Launch& launch,
                                       const Target& target, const Toolchain& compiler = {},
                                       uint64_t mostSteps = UINT64_MAX);

  /// An error means that the compiler, a driver or a device is broken, and says nothing about the
  /// kernel.
  llvm::Expected<Result> judge(const PreparedCase& prepared, const Configuration& configuration,
                               const JudgeRequest& request = {});

  /// The second half of `judge`, for code that is already compiled.
  llvm::Expected<Result> run(const PreparedCase& prepared, const Code& code,
                             const JudgeRequest& request = {});

  /// Whether `runOnCards` can take the code.
  bool hasCardFor(const Target& target, const Code& code) const {
    return executors.cardFor(target, code);
  }
  /// Code that has passed on the emulator alone. The result and the artifacts are brought up to
  /// date.
  struct Passed {
    const PreparedCase& prepared;
    Result& result;
    Artifacts& artifacts;
  };
  /// In one batch for each card.
  llvm::Error runOnCards(llvm::ArrayRef<Passed> all);

  /// Absent if ptxas takes the code, or has no say.
  std::optional<Result> objectionOfPtxas(const Code& code);
  bool hasPtxasFor(const Code& code) { return ptxas && ptxas->reads(code.bytes); }

  /// What the configuration's middle-end pipeline makes of the case, unless that fails.
  std::optional<std::string> optimize(const PreparedCase& prepared,
                                      const Configuration& configuration);

  /// What the compiler prints.
  std::string logOf(const PreparedCase& prepared, const Configuration& configuration,
                    Backtrace backtrace = Backtrace::Unwanted);

  /// What llc prints for that text, unless it fails.
  std::optional<std::string> assemblyOf(llvm::StringRef ir, const Configuration& configuration);

  const JudgeOptions options;
  Costs costs;
  /// Of the cost of executing, what ptxas has spent.
  process::Seconds delegated{};

private:
  llvm::Error runBatch(const gpu::Card& card, llvm::ArrayRef<Passed> batch);

  Compiler compiler;
  std::optional<Ptxas> ptxas;
  ExecutorChoice executors;
};

} // namespace lanediff
