// What workers and outside tools have in common: limits going in, a cause of death coming out.
#pragma once

#include "process/subprocess.h"

#include <sys/time.h>

namespace lanediff::process {

/// Throws std::system_error for a negative result.
int orThrow(int result, const char* what);

itimerval timerFor(Seconds limit);
/// SIGPROF ends this process when the time is used up. The timer survives exec.
void armCpuDeadline(Seconds limit);

/// Whether the descriptor became readable in time.
bool awaitReadable(int descriptor, Seconds wallTime);

/// From a wait status. `ourReason` is given if we killed the process.
Death deathFrom(int status, std::optional<Death::Cause> ourReason);

} // namespace lanediff::process
