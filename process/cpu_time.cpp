#include "process/cpu_time.h"

#include <llvm/Support/Errno.h>

#include <ctime>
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

Seconds totalCpuTime() { return ownCpuTime() + childrenCpuTime(); }

Seconds childrenCpuTime() {
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  return cpuTimeIn(children);
}

} // namespace lanediff::process
