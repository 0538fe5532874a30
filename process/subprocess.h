// A long-lived child process that answers requests, and whose death is an answer too.
#pragma once

#include "core/failure.h"
#include "process/memory_file.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <sys/types.h>
#include <variant>

namespace lanediff::process {

using Seconds = std::chrono::duration<double>;

struct Limits {
  /// Per request. Unlike the wall clock, it does not depend on how busy the machine is.
  std::optional<Seconds> cpuTime;
  /// Address space on top of what the worker has at its start.
  std::optional<uint64_t> memoryBytes;
  /// For a tool: how long its caller can wait for it.
  std::optional<Seconds> patience;
};

/// How a tool's process came about; see `runResidentTool`.
enum class Start { Spawned, Resident };

struct Death {
  enum class Cause {
    /// A fault or an abort; `code` is the signal.
    Signal,
    /// `code` is the exit status.
    Exit,
    Deadline,
    /// Its caller could wait no longer, though it had time left.
    CutShort,
    /// SIGKILL or its like from outside, which says nothing about the request.
    Killed,
  };

  Cause cause = Cause::Exit;
  int code = 0;
  /// What it wrote to stdout and stderr during the request.
  std::string log;

  Termination termination() const {
    return {cause == Cause::Exit ? Termination::Kind::Exit : Termination::Kind::Signal, code};
  }
  /// "SIGSEGV", "exit status 1" and the like.
  std::string describe() const;
  /// The same, and the log's `firstComplaintIn`.
  std::string describeWithLog() const;
};

/// Whether a line of a tool's log is a warning, a note or a remark.
bool isWarning(llvm::StringRef line);
/// The first line that is none of those, or else the very first.
llvm::StringRef firstComplaintIn(llvm::StringRef log);

struct Reply {
  std::variant<std::string, Death> outcome;
  /// What the request cost the worker and the children that it waited for.
  Seconds cpuTime{};
};

/// The child is forked at the first request and again after each death, so the parent must have
/// one thread. It ignores SIGINT and SIGTERM, and dies with its parent. If the system has no
/// process or descriptor to give, `send` throws std::system_error.
class Subprocess {
public:
  /// Runs in the child. What it keeps between calls lasts until the child dies.
  using Handler = std::function<std::string(llvm::StringRef request)>;

  Subprocess(Handler handler, Limits limits) : handler(std::move(handler)), limits(limits) {}
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;
  ~Subprocess() { stop(); }

  void send(llvm::StringRef request);
  /// The wall-clock limit is for work that waits rather than computes.
  Reply receive(std::optional<Seconds> wallTime = std::nullopt);
  /// Sends and receives. A request whose worker was killed from outside is tried again.
  Reply call(llvm::StringRef request, std::optional<Seconds> wallTime = std::nullopt);
  /// Like `call`, for a handler that may damage its heap and die of it much later. If a child that
  /// has served others dies in a way that is `suspect`, a fresh one has the last word.
  /// Past the caller's `patience`, the child is cut short.
  Reply callUntainted(llvm::StringRef request, bool (*suspect)(const Death&),
                      std::optional<Seconds> patience = std::nullopt);
  /// Kills the child. The next request gets a fresh one.
  void stop();
  bool isRunning() const { return pid > 0; }

  /// The index of a worker whose `receive` will not block; none on a timeout or a signal.
  static std::optional<size_t> waitForAny(llvm::ArrayRef<Subprocess*> workers, Seconds timeout);

private:
  void start();
  [[noreturn]] void serve() noexcept;
  Reply bury(std::optional<Death::Cause> cause);

  Handler handler;
  Limits limits;
  pid_t pid = -1;
  int socket = -1;
  std::optional<MemoryFile> log;
  Seconds cpuSoFar{};
};

} // namespace lanediff::process
