#include "compilers/outside_llvm.h"

#include "compilers/commands.h"
#include "compilers/crash_log.h"
#include "compilers/downgrade.h"
#include "compilers/linker.h"
#include "compilers/toolchain.h"
#include "formats/ir_reader.h"
#include "process/resident_tool.h"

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
  // Bitcode has no lines.
  if (StringRef rest = log.split("<stdin>: error: ").second;
      !rest.empty() && !rest.starts_with("input module"))
    return rest.split('\n').first.str();
  if (log.contains("input module is broken") || log.contains("input module cannot be verified") ||
      (log.contains("Broken module found") && !log.contains("Running pass")))
    return process::firstComplaintIn(log).str();
  return std::nullopt;
}

/// Whether the tool's version lacks an option, a feature or a pass that it was asked for.
bool isMisuse(const Installation& llvm, StringRef log) {
  // A newer version that has dropped a feature has no more need of it.
  return log.contains("Unknown command line argument") || log.contains("unknown pass name") ||
         (log.contains("is not a recognized feature") && !llvm.isNewer());
}

constexpr int cannotExecute = 126, notFound = 127, signalled = 128;

/// The linked LLVM would take a newer triple for another architecture's.
std::string withOurTriple(StringRef printed, const Configuration& configuration) {
  auto line = [](const std::string& triple) { return "target triple = \"" + triple + '"'; };
  std::string theirs =
      line(installationOf(configuration.compiler)->tripleFor(configuration.target));
  return join(SmallVector<StringRef>(split(printed, theirs)),
              line(tripleOf(configuration.target.backend).str()));
}

/// opt and then llc, which share the limits on time and on passes.
class Pipeline {
public:
  Pipeline(const Configuration& configuration, const process::Limits& limits, PassLimit passLimit,
           std::string input, process::Start start = process::Start::Resident)
      : text(std::move(input)), llvm(*installationOf(configuration.compiler)),
        target(configuration.target), limits(limits), passLimit(passLimit), start(start) {}

  /// Replaces `text` by the tool's output, or says in `result` why not. An error means that the
  /// tool is broken.
  Error run(StringRef tool, std::vector<std::string> words) {
    if (passLimit) {
      int64_t left = int64_t{*passLimit} - int64_t(result.optionalPasses.size());
      words.push_back(formatv("-opt-bisect-limit={0}", std::clamp<int64_t>(left, 0, INT_MAX - 1)));
    }
    process::ToolRun run = runOnText(tool, std::move(words));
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
    else if (isMisuse(llvm, death.log))
      refuse(": " + death.describeWithLog());
    else
      result.failure = failureAfter(death, limits);
    return isBroken(tool, death) ? broken(tool, death.describeWithLog()) : Error::success();
  }

  /// opt, unless there is no pipeline, and then llc.
  Error compile(StringRef ir, const Configuration& configuration, CodeGenFileType output) {
    if (configuration.passes != noPasses)
      if (Error error = run("opt", optArguments(configuration, ir)); error || result.failure)
        return error;
    return run("llc", llcArguments(configuration, ir, output));
  }

  /// Replaces the object in `text` by its code object, as `run` does.
  Error link() {
    process::ToolRun run =
        runOnText("ld.lld", {"-shared", "--no-undefined", "--threads=1", "/dev/stdin", "-o", "-"});
    if (!run.death) {
      text = std::move(run.output);
    } else if (!hasExited(*run.death)) {
      result.failure = failureAfter(*run.death, limits);
      if (auto* crash = std::get_if<CompilerDeath>(&*result.failure)) crash->tool = Tool::Linker;
    } else if (run.death->code >= cannotExecute) {
      return broken("ld.lld", run.death->describeWithLog());
    } else if (Error error = checkObjectVersion(text)) {
      result.failure = Unsupported{Unsupported::Reason::Compiler, toString(std::move(error))};
    } else {
      result.failure =
          RejectedCode{Tool::Linker, process::firstComplaintIn(run.log).str(), {}, run.log};
    }
    return Error::success();
  }

  std::string text, log;
  Compilation result;

private:
  process::ToolRun runOnText(StringRef tool, std::vector<std::string> words) {
    words.insert(words.begin(), llvm.tool(tool));
    process::Limits left = limits;
    *left.cpuTime -= cpuTime;
    process::ToolRun run = start == process::Start::Resident
                               ? process::runResidentTool(words, text, left)
                               : process::runTool(words, text, left);
    cpuTime += run.cpuTime;
    if (run.start == process::Start::Resident) result.start = run.start;
    return run;
  }

  static bool hasExited(const process::Death& death) {
    return death.cause == process::Death::Cause::Exit && death.code <= signalled;
  }

  /// LLVM dies by a signal, or exits with a complaint in its own form. Any other exit is held
  /// against a module with nothing in it.
  bool isBroken(StringRef tool, const process::Death& death) const {
    if (!hasExited(death)) return false;
    if (death.code == cannotExecute || death.code == notFound) return true;
    const auto* crash = failureAs<CompilerDeath>(result.failure);
    if (!crash || !crash->pass.empty() || StringRef(crash->message).starts_with("LLVM ERROR: "))
      return false;
    return failsOnNothing(tool);
  }

  bool failsOnNothing(StringRef tool) const {
    std::vector<std::string> words{llvm.tool(tool), "-mtriple=" + llvm.tripleFor(target), "-o",
                                   "-"};
    if (tool == "opt") words.emplace_back("-S");
    process::ToolRun run = process::runTool(words, "", limits);
    return run.death || run.output.empty();
  }

  Error broken(StringRef tool, const Twine& how) const {
    return createStringError(llvm.tool(tool) + " does not work: " + how);
  }

  const Installation& llvm;
  Target target;
  process::Limits limits;
  PassLimit passLimit;
  process::Start start;
  process::Seconds cpuTime{};
  bool isFirst = true;
};

} // namespace

Expected<Compilation> compileOutside(StringRef ir, const Configuration& configuration,
                                     PassLimit passLimit, const process::Limits& limits,
                                     process::Start start) {
  auto lacking = [](Error what) {
    return Compilation{Unsupported{Unsupported::Reason::Compiler, toString(std::move(what))}};
  };
  if (Error error = checkTarget(configuration.compiler, configuration.target))
    return lacking(std::move(error));
  const Installation& llvm = *installationOf(configuration.compiler);
  Expected<std::string> input = inputFor(llvm, ir);
  if (!input) return lacking(input.takeError());

  Backend backend = configuration.target.backend;
  Pipeline pipeline(configuration, limits, passLimit, std::move(*input), start);
  if (Error error = pipeline.compile(ir, configuration, outputOf(backend))) return error;
  if (!pipeline.result.failure && backend == Backend::AMDGPU && llvm.hasLinker)
    if (Error error = pipeline.link()) return error;
  if (!pipeline.result.failure) pipeline.result.code = {backend, std::move(pipeline.text)};
  return std::move(pipeline.result);
}

std::string logOutside(StringRef ir, const Configuration& configuration,
                       const process::Limits& limits, process::Start start) {
  std::optional<std::string> input =
      expectedToOptional(inputFor(*installationOf(configuration.compiler), ir));
  if (!input) return "";
  Pipeline pipeline(configuration, limits, std::nullopt, std::move(*input), start);
  consumeError(pipeline.compile(ir, configuration, outputOf(configuration.target.backend)));
  return withOurTriple(pipeline.log, configuration);
}

std::optional<std::string> assemblyOutside(StringRef ir, const Configuration& configuration,
                                           const process::Limits& limits) {
  std::optional<std::string> input =
      expectedToOptional(inputFor(*installationOf(configuration.compiler), ir));
  if (!input) return std::nullopt;
  Pipeline pipeline(configuration, limits, std::nullopt, std::move(*input));
  if (errorToBool(pipeline.compile(ir, configuration, CodeGenFileType::AssemblyFile)) ||
      pipeline.result.failure)
    return std::nullopt;
  return std::move(pipeline.text);
}

std::optional<std::string> optimizeOutside(StringRef ir, const Configuration& configuration,
                                           const process::Limits& limits) {
  std::optional<std::string> input =
      expectedToOptional(inputFor(*installationOf(configuration.compiler), ir));
  if (!input) return std::nullopt;
  Pipeline pipeline(configuration, limits, std::nullopt, std::move(*input));
  std::vector<std::string> words = optArguments(configuration, ir);
  if (!is_contained(words, "-S")) words.emplace_back("-S");
  if (errorToBool(pipeline.run("opt", words)) || pipeline.result.failure) return std::nullopt;
  std::string text = withOurTriple(pipeline.text, configuration);
  LLVMContext context;
  return errorToBool(parseModule(text, "", context).takeError()) ? std::nullopt
                                                                 : std::optional(std::move(text));
}

} // namespace lanediff
