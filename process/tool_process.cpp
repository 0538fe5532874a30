#include "process/tool_process.h"

#include "process/confinement.h"
#include "process/cpu_time.h"
#include "process/interrupts.h"

#include <llvm/Support/Errno.h>

#include <csignal>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace lanediff::process {
namespace {

rlimit limitOf(int resource, std::optional<rlim_t> wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  if (wanted) limit.rlim_cur = std::min(limit.rlim_max, *wanted);
  return limit;
}

void setLimit(int resource, rlimit limit) { setrlimit(resource, &limit); }

} // namespace

rlimit memoryLimitFor(const Limits& limits) { return limitOf(RLIMIT_DATA, limits.memoryBytes); }

void attach(const Streams& streams) {
  dup2(streams.in.descriptor, STDIN_FILENO);
  dup2(streams.out.descriptor, STDOUT_FILENO);
  dup2(streams.log.descriptor, STDERR_FILENO);
}

std::vector<char*> wordsOf(ArrayRef<std::string> command) {
  std::vector<char*> words;
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  return words;
}

void become(ArrayRef<char*> words, const Limits& limits) {
  // In a group of its own, a terminal's ^C does not reach it, and we can end a script's children.
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  restoreFatalSignals();
  setLimit(RLIMIT_CORE, limitOf(RLIMIT_CORE, 0));
  // The libraries that it maps are not its appetite.
  if (limits.memoryBytes) setLimit(RLIMIT_AS, limitOf(RLIMIT_AS, RLIM_INFINITY));
  setLimit(RLIMIT_DATA, memoryLimitFor(limits));
  if (limits.cpuTime) armCpuDeadline(*limits.cpuTime);
  execv(words.front(), words.data());
  perror(words.front());
  _exit(127);
}

ToolRun awaitTool(pid_t pid, const Streams& streams, const Limits& limits) {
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
  rusage usage{};
  sys::RetryAfterSignal(-1, ::wait4, pid, &status, 0, &usage);
  ToolRun run{
      .output = streams.out.contents(), .log = streams.log.contents(), .cpuTime = cpuTimeIn(usage)};
  if (status != 0) {
    run.death = deathFrom(status, ourReason);
    run.death->log = run.log;
  }
  return run;
}

} // namespace lanediff::process
