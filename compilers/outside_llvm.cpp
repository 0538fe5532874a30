#include "compilers/outside_llvm.h"

#include "compilers/commands.h"
#include "compilers/crash_log.h"
#include "compilers/downgrade.h"
#include "process/cpu_time.h"
#include "process/tool.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

using Ending = Compilation::Ending;

/// Why the tool did not get as far as compiling, if it did not.
std::optional<std::string> refusalIn(const process::Death& death) {
  StringRef log = death.log;
  if (SmallVector<StringRef, 2> match;
      Regex("<stdin>:[0-9]+:[0-9]+: error: (.*\n.*)", Regex::Newline).match(log, &match))
    return join(map_range(split(match[1], '\n'), [](StringRef line) { return line.trim(); }), ": ");
  if (log.contains("input module is broken") || log.contains("input module cannot be verified") ||
      (log.contains("Broken module found") && !log.contains("Running pass")))
    return log.split('\n').first.str();
  return std::nullopt;
}

/// Whether the program could not be started, or did not take its command line.
bool isMisuse(const process::Death& death) {
  return (death.cause == process::Death::Cause::Exit && is_contained({126, 127}, death.code)) ||
         any_of(std::array{"Unknown command line argument", "is not a recognized feature"},
                [&](StringRef complaint) { return StringRef(death.log).contains(complaint); });
}

/// opt and then llc, which share the limits on time and on passes.
class Pipeline {
public:
  Pipeline(const CompilerOptions& options, PassLimit passLimit, std::string input)
      : text(std::move(input)), options(options), passLimit(passLimit) {}

  /// Replaces `text` by the tool's output, or says in `result` why not.
  bool run(StringRef tool, std::vector<std::string> words) {
    words.insert(words.begin(), options.outside->tool(tool));
    if (passLimit) {
      int64_t left = int64_t{*passLimit} - int64_t(passes.size());
      words.push_back(formatv("-opt-bisect-limit={0}", std::clamp<int64_t>(left, 0, INT_MAX - 1)));
    }
    process::ToolRun run = process::runTool(
        words, text, {options.timeLimit - (process::totalCpuTime() - start), options.memoryBytes});
    append_range(passes, extractOptionalPasses(run.log));
    text = std::move(run.output);
    bool isOurInput = std::exchange(isFirst, false);
    if (!run.death) return true;

    run.death->log = std::move(run.log);
    result = compilationAfter(*run.death, options.timeLimit);
    std::string who = formatv("{0} {1}", tool, options.outside->version);
    if (std::optional<std::string> refusal = refusalIn(*run.death); refusal && isOurInput)
      result = {Ending::Unsupported, who + " does not accept the IR: " + *refusal, result.log};
    else if (isMisuse(*run.death))
      result = {Ending::Unsupported, who + ": " + run.death->describeWithLog(), result.log};
    return false;
  }

  std::string text;
  std::vector<std::string> passes;
  Compilation result;

private:
  const CompilerOptions& options;
  PassLimit passLimit;
  process::Seconds start = process::totalCpuTime();
  bool isFirst = true;
};

} // namespace

Compilation compileOutside(const CompilerOptions& options, StringRef ir,
                           const Configuration& configuration, PassLimit passLimit) {
  if (Error error = options.checkTarget(configuration.target))
    return {Ending::Unsupported, toString(std::move(error))};
  Expected<std::string> input = downgrade(ir, *options.outside);
  if (!input) return {Ending::Unsupported, toString(input.takeError())};

  Backend backend = configuration.target.backend;
  Pipeline pipeline(options, passLimit, std::move(*input));
  if ((configuration.passes == noPasses ||
       pipeline.run("opt", optArguments(options, configuration, ir))) &&
      pipeline.run("llc", llcArguments(options, configuration, ir, outputOf(backend))))
    pipeline.result.code = {backend, std::move(pipeline.text)};
  pipeline.result.optionalPasses = std::move(pipeline.passes);
  return std::move(pipeline.result);
}

std::optional<std::string> optimizeOutside(const CompilerOptions& options, StringRef ir,
                                           const Configuration& configuration) {
  std::optional<std::string> input = expectedToOptional(downgrade(ir, *options.outside));
  if (!input) return std::nullopt;
  Pipeline pipeline(options, std::nullopt, std::move(*input));
  if (!pipeline.run("opt", optArguments(options, configuration, ir))) return std::nullopt;
  return std::move(pipeline.text);
}

} // namespace lanediff
