#include "cli/status_line.h"

#include <llvm/Support/FormatVariadic.h>

#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

unsigned terminalColumns() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

bool StatusLine::isDue(Seconds elapsed) const {
  // A log gets a line every five seconds at first, and fewer as the night goes on.
  return elapsed - shownAt >=
         (isTerminal ? Seconds(0.2) : std::clamp(elapsed / 10, Seconds(5), Seconds(300)));
}

void StatusLine::show(Seconds elapsed, const std::string& text) {
  shownAt = elapsed;
  auto seconds = uint64_t(elapsed.count());
  std::string line = formatv("[{0}:{1:d2}] {2}", seconds / 60, seconds % 60, text);
  clear();
  out << (isTerminal ? line.substr(0, terminalColumns() - 1) : line + '\n');
  out.flush();
}

void StatusLine::clear() const {
  if (isTerminal) out << "\r\033[K";
}

} // namespace lanediff::cli
