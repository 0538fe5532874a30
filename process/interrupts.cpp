#include "process/interrupts.h"

#include <csignal>

namespace lanediff::process {
namespace {

volatile std::sig_atomic_t interrupted = 0;

} // namespace

void catchInterrupts() {
  for (int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { interrupted = 1; });
}

bool isInterrupted() { return interrupted; }

} // namespace lanediff::process
