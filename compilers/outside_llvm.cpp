#include "compilers/outside_llvm.h"

#include "compilers/commands.h"
#include "compilers/crash_log.h"
#include "compilers/downgrade.h"
#include "compilers/toolchain.h"
#include "process/cpu_time.h"
#include "process/tool.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff {
namespace {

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

/// Whether the tool's version lacks an option, a feature or a pass that it was asked for.
bool isMisuse(const process::Death& death) {
  return any_of(std::array{"Unknown command line argument", "is not a recognized feature",
                           "unknown pass name"},
                [&](StringRef complaint) { return StringRef(death.log).contains(complaint); });
}

/// opt and then llc, which share the limits on time and on passes.
class Pipeline {
public:
  Pipeline(const Configuration& configuration, const process::Limits& limits, PassLimit passLimit,
           std::string input)
      : text(std::move(input)), llvm(*installationOf(configuration.compiler)),
        backend(configuration.target.backend), limits(limits), passLimit(passLimit) {}

  /// Replaces `text` by the tool's output, or says in `result` why not. An error means that the
  /// tool is broken.
  Error run(StringRef tool, std::vector<std::string> words) {
    words.insert(words.begin(), llvm.tool(tool));
    if (passLimit) {
      int64_t left = int64_t{*passLimit} - int64_t(result.optionalPasses.size());
      words.push_back(formatv("-opt-bisect-limit={0}", std::clamp<int64_t>(left, 0, INT_MAX - 1)));
    }
    process::Limits left = limits;
    *left.cpuTime -= process::totalCpuTime() - start;
    process::ToolRun run = process::runTool(words, text, left);
    append_range(result.optionalPasses, extractOptionalPasses(run.log));
    text = std::move(run.output);
    log += run.log;
    bool isOurInput = std::exchange(isFirst, false);
    if (!run.death)
      return text.empty() && failsOnNothing(tool) ? broken(tool, "it ends well, and writes nothing")
                                                  : Error::success();

    process::Death& death = *run.death;
    death.log = std::move(run.log);
    auto refuse = [&](const Twine& why) {
      result.failure = Unsupported{
          Unsupported::Reason::Compiler, (tool + " " + llvm.version + why).str(), {}, death.log};
    };
    if (std::optional<std::string> refusal = refusalIn(death); refusal && isOurInput)
      refuse(" does not accept the IR: " + *refusal);
    else if (isMisuse(death))
      refuse(": " + death.describeWithLog());
    else
      result.failure = failureAfter(death, limits);
    return isBroken(tool, death) ? broken(tool, death.describeWithLog()) : Error::success();
  }

  /// opt, unless there is no pipeline, and then llc.
  Error compile(StringRef ir, const Configuration& configuration) {
    if (configuration.passes != noPasses)
      if (Error error = run("opt", optArguments(configuration, ir)); error || result.failure)
        return error;
    return run("llc", llcArguments(configuration, ir, outputOf(backend)));
  }

  std::string text, log;
  Compilation result;

private:
  /// LLVM dies by a signal, or exits with a complaint in its own form. Any other exit is held
  /// against a module with nothing in it.
  bool isBroken(StringRef tool, const process::Death& death) const {
    constexpr int cannotExecute = 126, notFound = 127, signalled = 128;
    if (death.cause != process::Death::Cause::Exit || death.code > signalled) return false;
    if (death.code == cannotExecute || death.code == notFound) return true;
    const auto* crash = failureAs<CompilerDeath>(result.failure);
    if (!crash || !crash->pass.empty() || StringRef(crash->message).starts_with("LLVM ERROR: "))
      return false;
    return failsOnNothing(tool);
  }

  bool failsOnNothing(StringRef tool) const {
    std::vector<std::string> words{llvm.tool(tool), "-mtriple=" + tripleOf(backend).str(), "-o",
                                   "-"};
    if (tool == "opt") words.emplace_back("-S");
    process::ToolRun run = process::runTool(words, "", limits);
    return run.death || run.output.empty();
  }

  Error broken(StringRef tool, const Twine& how) const {
    return createStringError(llvm.tool(tool) + " does not work: " + how);
  }

  const Installation& llvm;
  Backend backend;
  process::Limits limits;
  PassLimit passLimit;
  process::Seconds start = process::totalCpuTime();
  bool isFirst = true;
};

} // namespace

Expected<Compilation> compileOutside(StringRef ir, const Configuration& configuration,
                                     PassLimit passLimit, const process::Limits& limits) {
  auto lacking = [](Error what) {
    return Compilation{Unsupported{Unsupported::Reason::Compiler, toString(std::move(what))}};
  };
  if (Error error = checkTarget(configuration.compiler, configuration.target))
    return lacking(std::move(error));
  Expected<std::string> input = downgrade(ir, *installationOf(configuration.compiler));
  if (!input) return lacking(input.takeError());

  Backend backend = configuration.target.backend;
  Pipeline pipeline(configuration, limits, passLimit, std::move(*input));
  if (Error error = pipeline.compile(ir, configuration)) return error;
  if (!pipeline.result.failure) pipeline.result.code = {backend, std::move(pipeline.text)};
  return std::move(pipeline.result);
}

std::string logOutside(StringRef ir, const Configuration& configuration,
                       const process::Limits& limits) {
  std::optional<std::string> input =
      expectedToOptional(downgrade(ir, *installationOf(configuration.compiler)));
  if (!input) return "";
  Pipeline pipeline(configuration, limits, std::nullopt, std::move(*input));
  consumeError(pipeline.compile(ir, configuration));
  return std::move(pipeline.log);
}

std::optional<std::string> optimizeOutside(StringRef ir, const Configuration& configuration,
                                           const process::Limits& limits) {
  std::optional<std::string> input =
      expectedToOptional(downgrade(ir, *installationOf(configuration.compiler)));
  if (!input) return std::nullopt;
  Pipeline pipeline(configuration, limits, std::nullopt, std::move(*input));
  if (errorToBool(pipeline.run("opt", optArguments(configuration, ir))) || pipeline.result.failure)
    return std::nullopt;
  return std::move(pipeline.text);
}

} // namespace lanediff
