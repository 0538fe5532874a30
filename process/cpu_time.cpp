#include "process/cpu_time.h"

#include <llvm/Support/Errno.h>

#include <ctime>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace lanediff::process {

Seconds cpuTimeIn(const rusage& usage) {
  return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

Seconds ownCpuTime() {
  // While a CPU deadline is armed, the process clock moves only at timer ticks. Ours is one thread.
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

Seconds totalCpuTime() {
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  return ownCpuTime() + cpuTimeIn(children);
}

void adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void awaitOrphans() {
  while (llvm::sys::RetryAfterSignal(-1, ::wait, nullptr) > 0) {
  }
}

} // namespace lanediff::process
