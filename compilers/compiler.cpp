#include "compilers/compiler.h"

#include "compilers/crash_log.h"
#include "compilers/downgrade.h"
#include "compilers/linked_llvm.h"
#include "compilers/linker.h"
#include "compilers/outside_llvm.h"
#include "compilers/passes.h"
#include "compilers/toolchain.h"
#include "formats/files.h"
#include "formats/result_json.h"
#include "process/message.h"

#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Signals.h>

#include <csignal>
#include <mutex>

using namespace llvm;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Code, backend, bytes)

namespace {

using Json = nlohmann::json;

struct Request {
  enum class Job { Compile, Optimize, Log, Assembly };

  Job job = Job::Compile;
  std::string ir;
  Configuration configuration;
  PassLimit passLimit;
  std::optional<process::Seconds> patience;
  process::Start start = process::Start::Resident;
  Backtrace backtrace = Backtrace::Wanted;
  Activity activity = Activity::Ignored;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, job, ir, configuration, passLimit, patience, start,
                                   backtrace, activity)

/// For the request that is being served.
Backtrace backtraceNow = Backtrace::Wanted;

constexpr const char* noSymbolizer = "LLVM_DISABLE_SYMBOLIZATION";

/// Has a crash print the running pass and a backtrace, as llc's does.
void explainCrashes() {
  // Symbolizing takes seconds, and the names that the library exports are enough.
  setenv(noSymbolizer, "1", /*overwrite=*/0);
  EnablePrettyStackTrace();
  auto report = [](void*) {
    if (backtraceNow == Backtrace::Wanted) sys::PrintStackTrace(errs());
    errs().flush();
  };
  sys::AddSignalHandler(report, nullptr);
  install_out_of_memory_new_handler();
  // LLVM's handlers replaced the worker's.
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
}

Expected<Compilation> compileAndLink(const Request& request, const process::Limits& limits) {
  const auto& [job, ir, configuration, passLimit, patience, start, backtrace, activity] = request;
  Expected<Compilation> result = configuration.compiler.isLinked()
                                     ? compileInProcess(ir, configuration, passLimit, activity)
                                     : compileOutside(ir, configuration, passLimit, limits, start);
  if (!result || result->failure || result->code.backend != Backend::AMDGPU) return result;
  if (const Installation* llvm = installationOf(configuration.compiler); llvm && llvm->hasLinker)
    return result;
  if (Error error = checkObjectVersion(result->code.bytes)) {
    result->failure = Unsupported{Unsupported::Reason::Compiler, toString(std::move(error))};
    result->code = {};
  } else if (Error error = linkCodeObject(result->code.bytes).moveInto(result->code.bytes)) {
    std::string log = toString(std::move(error));
    result->failure = RejectedCode{Tool::Linker, process::firstComplaintIn(log).str(), {}, log};
    result->code = {};
  }
  return result;
}

std::string outsideLog(const Request& request, const process::Limits& limits) {
  if (request.backtrace != Backtrace::Symbolized)
    return logOutside(request.ir, request.configuration, limits, process::Start::Resident);
  unsetenv(noSymbolizer);
  std::string log = logOutside(request.ir, request.configuration, limits, process::Start::Spawned);
  setenv(noSymbolizer, "1", /*overwrite=*/1);
  return log;
}

Json serve(const Request& request, process::Limits limits) {
  static std::once_flag once;
  std::call_once(once, explainCrashes);
  limits.patience = request.patience;
  backtraceNow = request.backtrace;
  if (request.job == Request::Job::Optimize)
    return request.configuration.compiler.isLinked()
               ? optimizeInProcess(request.ir, request.configuration)
               : optimizeOutside(request.ir, request.configuration, limits);
  if (request.job == Request::Job::Assembly)
    return request.configuration.compiler.isLinked()
               ? assemblyInProcess(request.ir, request.configuration)
               : assemblyOutside(request.ir, request.configuration, limits);
  if (request.job == Request::Job::Log) {
    if (!request.configuration.compiler.isLinked()) return outsideLog(request, limits);
    // A dump of the IR would take a system call for each word. But a compiler that is killed loses
    // its buffer, and with that the pass that was running.
    if (!is_contained(request.configuration.compiler.options, listPassesOption))
      errs().SetBuffered();
    compileInProcess(request.ir, request.configuration, std::nullopt);
    errs().SetUnbuffered();
    // A worker's standard error is a file that holds this request's output.
    return expectedToOptional(readFile("/proc/self/fd/2")).value_or("");
  }
  Expected<Compilation> result = compileAndLink(request, limits);
  if (!result) return {{"error", toString(result.takeError())}};
  return {{"failure", toJson(result->failure)},
          {"code", result->code},
          {"passes", result->optionalPasses},
          {"activity", result->activity},
          {"start", result->start}};
}

std::optional<std::string> textIn(const process::Reply& reply) {
  const auto* answer = std::get_if<std::string>(&reply.outcome);
  return answer ? process::decode(*answer).get<std::optional<std::string>>() : std::nullopt;
}

bool isUnexplained(const process::Death& death) {
  return death.cause == process::Death::Cause::Signal &&
         !StringRef(death.log).contains("LLVM ERROR: ");
}

} // namespace

process::Subprocess& Compiler::workerFor(const Toolchain& compiler) {
  auto handler = [limits = limits.forProcess()](StringRef request) {
    return process::encode(serve(process::decode(request), limits));
  };
  // A campaign goes through many options, and seldom comes back to one soon.
  if (compiler.isLinked() && !workers.contains(compiler)) {
    constexpr size_t mostKept = 3;
    if (!compiler.options.empty()) withOptions.push_back(compiler);
    for (; withOptions.size() > mostKept; withOptions.pop_front())
      workers.erase(withOptions.front());
  }
  if (compiler.isLinked())
    return workers.try_emplace(compiler, handler, limits.forProcess()).first->second;
  // Outside tools are under the limits themselves.
  return workers.try_emplace({compiler.bindir, compiler.version}, handler, process::Limits{})
      .first->second;
}

Expected<Compilation> Compiler::compile(StringRef ir, const Configuration& configuration,
                                        PassLimit passLimit,
                                        std::optional<process::Seconds> patience,
                                        process::Start start, Backtrace backtrace,
                                        Activity activity) {
  bool isLinked = configuration.compiler.isLinked();
  process::Reply reply =
      workerFor(configuration.compiler)
          .callUntainted(process::encode(Request{Request::Job::Compile, ir.str(), configuration,
                                                 passLimit, patience, start, backtrace, activity}),
                         isUnexplained, isLinked ? patience : std::nullopt);
  Compilation result{.cpuTime = reply.cpuTime};
  if (auto* death = std::get_if<process::Death>(&reply.outcome)) {
    result.optionalPasses = extractOptionalPasses(death->log);
    result.failure = failureAfter(*death, {.cpuTime = limits.cpuTime, .patience = patience});
    if (isLinked) warmUp(configuration);
    // With outside tools, the worker only runs code of ours.
    if (!isLinked && isFinding(verdictOf(result.failure)))
      return createStringError("lanediff itself failed: " + death->describeWithLog());
    return result;
  }
  Json answer = process::decode(std::get<std::string>(reply.outcome));
  if (answer.contains("error")) return createStringError(answer["error"].get<std::string>());
  result.failure = failureFrom(answer["failure"]);
  answer["code"].get_to(result.code);
  answer["passes"].get_to(result.optionalPasses);
  answer["activity"].get_to(result.activity);
  answer["start"].get_to(result.start);
  return result;
}

std::optional<std::string> Compiler::optimize(StringRef ir, const Configuration& configuration) {
  process::Reply reply =
      workerFor(configuration.compiler)
          .call(process::encode(Request{Request::Job::Optimize, ir.str(), configuration}));
  otherCpuTime += reply.cpuTime;
  return textIn(reply);
}

std::optional<std::string> Compiler::assemblyOf(StringRef ir, const Configuration& configuration) {
  process::Reply reply = workerFor(configuration.compiler)
                             .call(process::encode(Request{.job = Request::Job::Assembly,
                                                           .ir = ir.str(),
                                                           .configuration = configuration,
                                                           .backtrace = Backtrace::Unwanted}));
  otherCpuTime += reply.cpuTime;
  return textIn(reply);
}

std::string Compiler::logOf(StringRef ir, const Configuration& configuration, Backtrace backtrace) {
  process::Reply reply = workerFor(configuration.compiler)
                             .call(process::encode(Request{.job = Request::Job::Log,
                                                           .ir = ir.str(),
                                                           .configuration = configuration,
                                                           .backtrace = backtrace}));
  otherCpuTime += reply.cpuTime;
  const auto* answer = std::get_if<std::string>(&reply.outcome);
  return answer ? process::decode(*answer).get<std::string>()
                : std::get<process::Death>(reply.outcome).log;
}

Error Compiler::check(const Configuration& configuration) {
  if (configuration.compiler.isLinked())
    if (Error error = checkPipeline(configuration); error || configuration.compiler.options.empty())
      return error;
  constexpr process::Seconds patience{5};
  Expected<Compilation> empty =
      compile("target triple = \"" + tripleOf(configuration.target.backend).str() + '"',
              configuration, std::nullopt, patience);
  if (!empty) return empty.takeError();
  auto firstLine = [](StringRef text) {
    return createStringError(process::firstComplaintIn(text));
  };
  if (const auto* refusal = failureAs<Unsupported>(empty->failure))
    return firstLine(refusal->log.empty() ? refusal->what : refusal->log);
  // A tool that dies or hangs here will do so on kernels too, and is then a finding.
  if (const auto* death = failureAs<CompilerDeath>(empty->failure);
      death && death->message.empty() && death->termination.kind == Termination::Kind::Exit)
    return firstLine(death->log.empty() ? death->termination.name() : death->log);
  return Error::success();
}

Expected<std::string> compilerInput(const Toolchain& compiler, StringRef ir) {
  return compiler.isLinked() ? ir.str() : downgrade(ir, *installationOf(compiler));
}

} // namespace lanediff
