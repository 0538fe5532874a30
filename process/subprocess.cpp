#include "process/subprocess.h"

#include "process/confinement.h"
#include "process/cpu_time.h"
#include "process/frames.h"
#include "process/interrupts.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using llvm::StringRef;
using llvm::sys::RetryAfterSignal;

namespace lanediff::process {
namespace {

constexpr int childSocket = 3;

void capMemory(uint64_t extraBytes) {
  uint64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, pages * getpagesize() + extraBytes);
  setrlimit(RLIMIT_AS, &limit);
}

} // namespace

bool isWarning(StringRef line) {
  // The kind may follow the names of the tool and of a place in a file.
  for (StringRef part : llvm::split(line, ": ")) {
    if (part.ends_with_insensitive("error") || part.starts_with("Assertion")) return false;
    if (part.equals_insensitive("warning") || part == "note" || part == "remark") return true;
  }
  return line.contains("(ignoring feature)");
}

StringRef firstComplaintIn(StringRef log) {
  for (StringRef line : llvm::split(log, '\n'))
    if (!line.trim().empty() && !isWarning(line)) return line.ltrim();
  return log.ltrim().split('\n').first;
}

std::string Death::describe() const {
  return cause == Cause::Deadline || cause == Cause::CutShort ? "no answer in time"
                                                              : termination().name();
}

std::string Death::describeWithLog() const {
  StringRef line = firstComplaintIn(log);
  return line.empty() ? describe() : describe() + ", after \"" + line.str() + "\"";
}

void Subprocess::start() {
  std::array<int, 2> ends{};
  orThrow(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  fcntl(log.emplace().descriptor, F_SETFL, O_APPEND);
  pid_t parent = getpid();
  pid = orThrow(fork(), "cannot start a worker");
  if (pid == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(0);
    socket = ends[1];
    serve();
  }
  close(ends[1]);
  socket = ends[0];
  cpuSoFar = {};
}

void Subprocess::serve() noexcept {
  // A terminal or a batch system signals the whole group; the parent decides when we stop.
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  restoreFatalSignals();
  dup2(log->descriptor, STDOUT_FILENO);
  dup2(log->descriptor, STDERR_FILENO);
  dup2(socket, childSocket);
  fcntl(childSocket, F_SETFD, FD_CLOEXEC);
  closefrom(childSocket + 1);
  rlimit noCore{};
  setrlimit(RLIMIT_CORE, &noCore);
  if (limits.memoryBytes) capMemory(*limits.memoryBytes);
  // Memory that went back to the system after each request would be faulted in for the next.
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  // A fatal error of LLVM's calls `exit`, which would copy and free all that the parent had cached.
  on_exit(
      [](int status, void*) {
        llvm::errs().flush();
        _exit(status);
      },
      nullptr);

  while (std::optional<Frame> request = readFrame(childSocket)) {
    std::ignore = ftruncate(STDERR_FILENO, 0);
    if (limits.cpuTime) armCpuDeadline(*limits.cpuTime);
    writeFrame(childSocket, handler(request->payload));
  }
  _exit(0);
}

void Subprocess::send(StringRef request) {
  if (pid < 0) start();
  writeFrame(socket, request);
}

Reply Subprocess::receive(std::optional<Seconds> wallTime) {
  if (wallTime && !awaitReadable(socket, *wallTime)) return bury(Death::Cause::Deadline);
  std::optional<Frame> frame = readFrame(socket);
  if (!frame) return bury(std::nullopt);
  return {std::move(frame->payload), frame->cpuTime - std::exchange(cpuSoFar, frame->cpuTime)};
}

Reply Subprocess::call(StringRef request, std::optional<Seconds> wallTime) {
  for (int triesLeft = 2;; --triesLeft) {
    send(request);
    Reply reply = receive(wallTime);
    const auto* death = std::get_if<Death>(&reply.outcome);
    if (!death || death->cause != Death::Cause::Killed || triesLeft == 0) return reply;
  }
}

Reply Subprocess::callUntainted(StringRef request, bool (*suspect)(const Death&),
                                std::optional<Seconds> patience) {
  auto attempt = [&] {
    Reply reply = call(request, patience);
    // Its own deadline ends it by SIGPROF.
    if (auto* death = std::get_if<Death>(&reply.outcome);
        death && death->cause == Death::Cause::Deadline && death->code == SIGKILL)
      death->cause = Death::Cause::CutShort;
    return reply;
  };
  bool hasServed = isRunning();
  Reply first = attempt();
  const auto* death = std::get_if<Death>(&first.outcome);
  if (!hasServed || !death || !suspect(*death)) return first;
  Reply second = attempt();
  second.cpuTime += first.cpuTime;
  return second;
}

/// With a `cause`, the child is still running and is killed for it.
Reply Subprocess::bury(std::optional<Death::Cause> cause) {
  if (cause) kill(pid, SIGKILL);
  int status = 0;
  rusage usage{};
  RetryAfterSignal(-1, ::wait4, pid, &status, 0, &usage);

  Death death = deathFrom(status, cause);
  death.log = log->contents();
  log.reset();
  close(socket);
  pid = socket = -1;
  return {std::move(death), std::max(cpuTimeIn(usage) - cpuSoFar, Seconds{})};
}

void Subprocess::stop() {
  if (pid > 0) bury(Death::Cause::Killed);
}

std::optional<size_t> Subprocess::waitForAny(llvm::ArrayRef<Subprocess*> workers, Seconds timeout) {
  std::vector<pollfd> waiting;
  for (const Subprocess* worker : workers) waiting.push_back({worker->socket, POLLIN, 0});
  if (poll(waiting.data(), waiting.size(), int(timeout.count() * 1000)) <= 0) return std::nullopt;
  return std::ranges::find_if(waiting, &pollfd::revents) - waiting.begin();
}

} // namespace lanediff::process
