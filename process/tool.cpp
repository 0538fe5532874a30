#include "process/tool.h"

#include "process/confinement.h"
#include "process/interrupts.h"
#include "process/memory_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace lanediff::process {
namespace {

void setLimit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_max, value);
  setrlimit(resource, &limit);
}

[[noreturn]] void become(ArrayRef<std::string> command, const Limits& limits) {
  // In a group of its own, a terminal's ^C does not reach it, and we can end a script's children.
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  restoreFatalSignals();
  setLimit(RLIMIT_CORE, 0);
  if (limits.memoryBytes) {
    // The libraries that it maps are not its appetite.
    setLimit(RLIMIT_AS, RLIM_INFINITY);
    setLimit(RLIMIT_DATA, *limits.memoryBytes);
  }
  if (limits.cpuTime) armCpuDeadline(*limits.cpuTime);
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  execv(words.front(), words.data());
  perror(words.front());
  _exit(127);
}

ToolRun runOnce(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
  MemoryFile in(input), out, log;
  pid_t pid = orThrow(fork(), "cannot start a process");
  if (pid == 0) {
    dup2(in.descriptor, STDIN_FILENO);
    dup2(out.descriptor, STDOUT_FILENO);
    dup2(log.descriptor, STDERR_FILENO);
    become(command, limits);
  }

  std::optional<Death::Cause> ourReason;
  if (int exit = limits.cpuTime ? int(syscall(SYS_pidfd_open, pid, 0)) : -1; exit >= 0) {
    Seconds longest = 3 * *limits.cpuTime + Seconds(5);
    bool isImpatient = limits.patience && *limits.patience < longest;
    if (!awaitReadable(exit, isImpatient ? *limits.patience : longest)) {
      ourReason = isImpatient ? Death::Cause::CutShort : Death::Cause::Deadline;
      kill(-pid, SIGKILL);
    }
    close(exit);
  }
  int status = 0;
  sys::RetryAfterSignal(-1, ::waitpid, pid, &status, 0);
  ToolRun run{.output = out.contents(), .log = log.contents()};
  if (status != 0) {
    run.death = deathFrom(status, ourReason);
    run.death->log = run.log;
  }
  return run;
}

} // namespace

ToolRun runTool(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
  for (int triesLeft = 2;; --triesLeft) {
    ToolRun run = runOnce(command, input, limits);
    if (!run.death || run.death->cause != Death::Cause::Killed || triesLeft == 0) return run;
  }
}

std::string quoteForShell(ArrayRef<std::string> words) {
  auto quote = [](StringRef word) {
    auto isPlain = [](char c) { return isAlnum(c) || StringRef("+,-./:=@_").contains(c); };
    if (!word.empty() && all_of(word, isPlain)) return word.str();
    return "'" + join(SmallVector<StringRef>(split(word, '\'')), "'\\''") + "'";
  };
  return join(map_range(words, quote), " ");
}

} // namespace lanediff::process
