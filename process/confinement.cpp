#include "process/confinement.h"

#include <llvm/Support/Errno.h>

#include <csignal>
#include <poll.h>
#include <sys/wait.h>
#include <system_error>

namespace lanediff::process {

int orThrow(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

itimerval timerFor(Seconds limit) {
  auto micro = std::max<int64_t>(std::chrono::round<std::chrono::microseconds>(limit).count(), 1);
  return {.it_value = {micro / 1'000'000, micro % 1'000'000}};
}

void armCpuDeadline(Seconds limit) {
  itimerval timer = timerFor(limit);
  setitimer(ITIMER_PROF, &timer, nullptr);
}

bool awaitReadable(int descriptor, Seconds wallTime) {
  pollfd waiting{descriptor, POLLIN, 0};
  int milliseconds = int(std::clamp(wallTime.count() * 1000, 0.0, double{INT_MAX}));
  return llvm::sys::RetryAfterSignal(-1, ::poll, &waiting, 1, milliseconds) != 0;
}

Death deathFrom(int status, std::optional<Death::Cause> ourReason) {
  if (!WIFSIGNALED(status)) return {Death::Cause::Exit, WEXITSTATUS(status)};
  switch (int signal = WTERMSIG(status)) {
  case SIGPROF: return {Death::Cause::Deadline, signal};
  case SIGHUP:
  case SIGINT:
  case SIGTERM:
  case SIGKILL: return {ourReason.value_or(Death::Cause::Killed), signal};
  default: return {Death::Cause::Signal, signal};
  }
}

} // namespace lanediff::process
