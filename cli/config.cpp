#include "cli/config.h"

#include "cli/input_files.h"
#include "cli/parsers.h"
#include "compilers/cuda_toolkit.h"
#include "compilers/toolchain.h"
#include "formats/case_file.h"

using namespace llvm;

namespace lanediff::cli {

std::vector<Flag> Config::after(std::vector<Flag> own) {
  using enum Flag::Arity;
  Parser mebibytes = [this](StringRef word) {
    Error error = number(judge.compiler.memoryBytes, 1, 1 << 30)(word);
    judge.compiler.memoryBytes *= limits::mebibyte;
    return error;
  };
  Parser library = [this](StringRef path) -> Error {
    Expected<CaseFile> input = readLibrary(path);
    if (!input) return input.takeError();
    libraryFiles.emplace_back(path);
    judge.libraries.emplace_back(path.str(), *input->module, Library::Shims::ReplaceIntrinsics);
    return Error::success();
  };
  append_range(
      own,
      std::vector<Flag>{
          {"--target", "T,..", "Processors, such as sm_90,gfx942", cli::targets(targets),
           CommaSeparated},
          {"--opt", "N,..", "Code generation levels, as llc's -O", levels(opts), CommaSeparated},
          {"--passes", "PIPELINE", "Middle-end pipeline to run first, or none", texts(passes)},
          {"--llvm", "BINDIR", "Test this folder's llc and opt, not the linked LLVM",
           installation(compiler)},
          {"--mllvm", "OPTION", "A further option for the compiler, such as -verify-machineinstrs",
           texts(compiler.options), Repeatable},

          {"--link", "LIBRARY", "IR or bitcode to link in first", library, Repeatable},
          {"--no-ptxas", "", "Do not ask ptxas, even if it is found", &withoutPtxas},
          {"--max-steps", "N", "The reference's budget of instructions, over all threads",
           number(judge.maxSteps, 1)},
          {"--compile-timeout", "TIME", "CPU time for compiling one kernel (60s)",
           timeSpan(judge.compiler.cpuTime)},
          {"--compile-memory", "MIB", "Memory for compiling one kernel (4096)", mebibytes},
      });
  return executors.after(std::move(own));
}

Flag Config::baselineFlag() {
  return {"--baseline", "BINDIR", "What this folder's LLVM also gets wrong is no regression",
          Parser([this](StringRef word) { return installation(judge.baseline.emplace())(word); })};
}

std::vector<Target> Config::compilable(std::vector<Target> candidates) const {
  return compilableBy(judge.baseline.value_or(compiler),
                      compilableBy(compiler, std::move(candidates)));
}

std::vector<Configuration> Config::configurationsFor(const Target& target,
                                                     const std::optional<Record>& record) const {
  Configuration base = record ? record->configuration : Configuration{};
  base.target = target;
  base.compiler = compiler.with(base.compiler.options);
  if (!passes.empty()) base.passes = passes.front();
  std::vector<Configuration> configurations;
  for (CodeGenOptLevel opt : !opts.empty() ? opts
                             : record
                                 ? std::vector{base.opt}
                                 : std::vector{CodeGenOptLevel::None, CodeGenOptLevel::Default})
    configurations.emplace_back(base).opt = opt;
  return configurations;
}

Error Config::validate() {
  if (!withoutPtxas) judge.ptxas = findPtxas();
  Compiler trial(judge.compiler);
  if (Error error = check(trial, compiler)) return error;
  if (judge.baseline)
    if (Error error = check(trial, judge.baseline->with(compiler.options)))
      return createStringError("--baseline: " + toString(std::move(error)));
  return Error::success();
}

Error Config::check(Compiler& trial, const Toolchain& toolchain) const {
  for (const Target& target : targets.empty() ? compilable(Target::defaults()) : targets) {
    if (Error error = checkTarget(toolchain, target)) return error;
    if (!toolchain.options.empty())
      if (Error error = trial.check({.target = target, .compiler = toolchain}))
        return createStringError("--mllvm: " + toString(std::move(error)));
    for (const std::string& pipeline : passes)
      if (Error error =
              pipeline == noPasses
                  ? Error::success()
                  : trial.check({.target = target, .passes = pipeline, .compiler = toolchain}))
        return createStringError("--passes, for " + target.name() + ": " +
                                 toString(std::move(error)));
  }
  return Error::success();
}

} // namespace lanediff::cli
