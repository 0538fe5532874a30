#include "process/descendants.h"

#include <llvm/Support/Errno.h>

#include <csignal>
#include <fstream>
#include <iterator>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace lanediff::process {
namespace {

std::set<pid_t> children() {
  std::ifstream list("/proc/thread-self/children");
  return {std::istream_iterator<pid_t>(list), {}};
}

} // namespace

DescendantScope::DescendantScope() : earlier(children()) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

DescendantScope::~DescendantScope() {
  // Each that ends hands us its own children.
  for (bool hasEndedOne = true; std::exchange(hasEndedOne, false);)
    for (pid_t child : children())
      if (!earlier.contains(child) && kill(child, SIGKILL) == 0)
        hasEndedOne |= llvm::sys::RetryAfterSignal(-1, ::waitpid, child, nullptr, 0) == child;
}

} // namespace lanediff::process
