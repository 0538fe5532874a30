#include "compilers/compiler.h"

#include "compilers/crash_log.h"
#include "compilers/downgrade.h"
#include "compilers/edges.h"
#include "compilers/linked_llvm.h"
#include "compilers/linker.h"
#include "compilers/outside_llvm.h"
#include "formats/json.h"
#include "process/message.h"

#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Signals.h>

#include <csignal>
#include <mutex>

using namespace llvm;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Code, backend, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Compilation, ending, detail, log, code, optionalPasses, edges)

namespace {

/// Has a crash print the running pass and a backtrace, as llc's does.
void explainCrashes() {
  // Symbolizing takes seconds, and the names that the library exports are enough.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/0);
  EnablePrettyStackTrace();
  sys::PrintStackTraceOnErrorSignal("lanediff");
  install_out_of_memory_new_handler();
  // LLVM's handlers replaced the worker's.
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
}

Compilation compileAndLink(const CompilerOptions& options, StringRef ir,
                           const Configuration& configuration, PassLimit passLimit) {
  Compilation result = options.outside ? compileOutside(options, ir, configuration, passLimit)
                                       : compileInProcess(options, ir, configuration, passLimit);
  if (result.ending != Compilation::Ending::Compiled || result.code.backend != Backend::AMDGPU)
    return result;
  Error error = linkCodeObject(result.code.bytes).moveInto(result.code.bytes);
  if (!error) return result;
  Compilation failed =
      failedCompilation(Compilation::Ending::InvalidCode, toString(std::move(error)));
  failed.optionalPasses = std::move(result.optionalPasses);
  return failed;
}

std::string serve(const CompilerOptions& options, StringRef bytes) {
  static std::once_flag once;
  std::call_once(once, explainCrashes);
  nlohmann::json request = process::decode(bytes);
  const auto& ir = request[0].get_ref<const std::string&>();
  if (request.size() == 2)
    return process::encode(options.outside ? optimizeOutside(options, ir, request[1])
                                           : optimizeInProcess(options, ir, request[1]));
  Compilation result = compileAndLink(options, ir, request[1], request[2].get<PassLimit>());
  result.edges = takeEdges();
  return process::encode(result);
}

bool isUnexplained(const process::Death& death) {
  return death.cause == process::Death::Cause::Signal &&
         !StringRef(death.log).contains("LLVM ERROR: ");
}

} // namespace

Compiler::Compiler(const CompilerOptions& options)
    : options(options), worker([options](StringRef request) { return serve(options, request); },
                               // Outside tools are under the limits themselves.
                               options.outside ? process::Limits{} : options.limits()) {}

Compilation Compiler::compile(StringRef ir, const Configuration& configuration,
                              PassLimit passLimit) {
  process::Reply reply = worker.callUntainted(
      process::encode(nlohmann::json::array({ir.str(), configuration, passLimit})), isUnexplained);
  auto* death = std::get_if<process::Death>(&reply.outcome);
  Compilation result =
      death ? compilationAfter(std::move(*death), options.timeLimit)
            : process::decode(std::get<std::string>(reply.outcome)).get<Compilation>();
  result.cpuTime = reply.cpuTime;
  return result;
}

std::optional<std::string> Compiler::optimize(StringRef ir, const Configuration& configuration) {
  process::Reply reply =
      worker.call(process::encode(nlohmann::json::array({ir.str(), configuration})));
  const auto* answer = std::get_if<std::string>(&reply.outcome);
  return answer ? process::decode(*answer).get<std::optional<std::string>>() : std::nullopt;
}

Error Compiler::check(const Configuration& configuration) {
  if (!options.outside)
    if (Error error = checkPipeline(configuration); error || options.flags.empty()) return error;
  Compilation empty = compile(
      "target triple = \"" + tripleOf(configuration.target.backend).str() + '"', configuration);
  // A tool that dies or hangs here will do so on kernels too, and is then a finding.
  bool isRefusal = empty.ending == Compilation::Ending::Unsupported ||
                   (empty.ending == Compilation::Ending::Crash && empty.detail == "exit status 1");
  if (!isRefusal) return Error::success();
  return createStringError(empty.log.empty() ? empty.detail
                                             : StringRef(empty.log).split('\n').first);
}

Expected<std::string> compilerInput(const CompilerOptions& options, StringRef ir) {
  return options.outside ? downgrade(ir, *options.outside) : ir.str();
}

} // namespace lanediff
