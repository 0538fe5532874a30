#include "cli/config.h"

#include "cli/parsers.h"
#include "compilers/linked_llvm.h"

using namespace llvm;

namespace lanediff::cli {

std::vector<Flag> Config::after(std::vector<Flag> own) {
  using enum Flag::Arity;
  Parser mebibytes = [this](StringRef word) {
    Error error = number(judge.compiler.memoryBytes, 1, 1 << 24)(word);
    judge.compiler.memoryBytes *= limits::mebibyte;
    return error;
  };
  append_range(
      own,
      std::vector<Flag>{
          {"--target", "T,..", "Processors, such as sm_90,gfx942", cli::targets(targets),
           CommaSeparated},
          {"--opt", "N,..", "Code generation levels, as llc's -O", levels(opts), CommaSeparated},
          {"--passes", "PIPELINE", "Middle-end pipeline to run first, or none", texts(passes)},

          {"--max-steps", "N", "The reference's budget of instructions, over all threads",
           number(judge.maxSteps, 1)},
          {"--compile-timeout", "TIME", "CPU time for compiling one kernel (60s)",
           timeSpan(judge.compiler.timeLimit)},
          {"--compile-memory", "MIB", "Memory for compiling one kernel (4096)", mebibytes},
      });
  return executors.after(std::move(own));
}

Error Config::validate() const {
  std::vector<Target> checked = targets;
  if (checked.empty()) checked = Target::defaults();
  for (const std::string& pipeline : passes)
    for (const Target& target : checked)
      if (Error error = checkPipeline({.target = target, .passes = pipeline}))
        return createStringError("--passes, for " + target.name() + ": " +
                                 toString(std::move(error)));
  return Error::success();
}

} // namespace lanediff::cli
