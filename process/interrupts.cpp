#include "process/interrupts.h"

#include <array>
#include <csignal>
#include <cstring>
#include <string_view>
#include <unistd.h>

namespace lanediff::process {
namespace {

volatile std::sig_atomic_t interrupted = 0, faultStatus = 0;

constexpr std::array faults{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

void reportFault(int number) {
  for (std::string_view part :
       {"lanediff: error: lanediff itself failed: SIG", sigabbrev_np(number), "\n"})
    std::ignore = write(STDERR_FILENO, part.data(), part.size());
  _exit(faultStatus);
}

} // namespace

void catchInterrupts() {
  for (int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { interrupted = 1; });
}

bool isInterrupted() { return interrupted; }

void catchFatalSignals(int status) {
  // The fault may be that the stack is full.
  static std::array<char, 1 << 16> spareStack;
  stack_t stack{.ss_sp = spareStack.data(), .ss_size = spareStack.size()};
  sigaltstack(&stack, nullptr);
  faultStatus = status;
  struct sigaction action{};
  action.sa_handler = reportFault;
  action.sa_flags = SA_ONSTACK;
  for (int number : faults) sigaction(number, &action, nullptr);
  std::signal(SIGXFSZ, SIG_IGN);
}

void restoreFatalSignals() {
  for (int number : faults) std::signal(number, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
}

} // namespace lanediff::process
