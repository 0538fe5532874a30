#include "compilers/compiler.h"

#include "compilers/crash_log.h"
#include "compilers/linked_llvm.h"
#include "kernel/json.h"
#include "process/message.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Signals.h>

#include <csignal>
#include <mutex>

using namespace llvm;

namespace lanediff {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Code, backend, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Compilation, ending, detail, log, code)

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

std::string serve(StringRef request) {
  static std::once_flag once;
  std::call_once(once, explainCrashes);
  auto [ir, configuration] = process::decode(request).get<std::pair<std::string, Configuration>>();
  return process::encode(compileInProcess(ir, configuration));
}

} // namespace

Compiler::Compiler(const CompilerOptions& options)
    : options(options),
      worker(serve, {.cpuTime = options.timeLimit, .memoryBytes = options.memoryBytes}) {}

Compilation Compiler::compile(StringRef ir, const Configuration& configuration) {
  using Ending = Compilation::Ending;
  using Cause = process::Death::Cause;
  process::Reply reply = worker.call(process::encode(std::pair(ir.str(), configuration)));

  Compilation result;
  const auto* death = std::get_if<process::Death>(&reply.outcome);
  if (!death)
    result = process::decode(std::get<std::string>(reply.outcome));
  else if (death->cause == Cause::Deadline)
    result = {Ending::Timeout,
              formatv("not finished after {0} CPU seconds", options.timeLimit.count())};
  else if (death->cause == Cause::Killed)
    result = {Ending::Unsupported, "the compiler was killed from outside, again and again"};
  else
    result = {Ending::Crash, summarizeCrash(*death), death->log};
  result.cpuTime = reply.cpuTime;
  return result;
}

} // namespace lanediff
