// How much CPU time has been spent.
#pragma once

#include "process/subprocess.h"

#include <sys/resource.h>

namespace lanediff::process {

Seconds cpuTimeIn(const rusage& usage);
/// This process alone.
Seconds ownCpuTime();
/// The descendants that have been waited for.
Seconds childrenCpuTime();
/// Both.
Seconds totalCpuTime();

/// Adds this process's CPU time, from construction to destruction, to an account.
class Stopwatch {
public:
  explicit Stopwatch(Seconds& account) : account(account) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() { account += ownCpuTime() - start; }

private:
  Seconds& account;
  Seconds start = ownCpuTime();
};

} // namespace lanediff::process
