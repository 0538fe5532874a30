// Ends an interpretation early. `interpret` catches it, and adds the instruction in flight.
#pragma once

#include <llvm/ADT/Twine.h>

#include <optional>
#include <string>

namespace lanediff::reference {

/// A thread's index within its block.
using Thread = uint32_t;

struct Trap {
  enum class Reason {
    Undefined,
    /// Undefined, unless atomics order the two accesses.
    Race,
    Unsupported,
    /// The way in which threads are being run, in turn or interleaved, does not suit the kernel.
    OtherWay,
    OutOfSteps,
  };

  Reason reason;
  std::string cause;
  std::optional<Thread> thread;
};

[[noreturn, gnu::noinline]] inline void undefined(const llvm::Twine& cause, Thread thread) {
  throw Trap{Trap::Reason::Undefined, cause.str(), thread};
}

[[noreturn, gnu::noinline]] inline void unsupported(const llvm::Twine& cause,
                                                    std::optional<Thread> thread = {}) {
  throw Trap{Trap::Reason::Unsupported, cause.str(), thread};
}

/// `cause` says what is unsupported if the other way fails too.
[[noreturn, gnu::noinline]] inline void needsOtherWay(const llvm::Twine& cause,
                                                      std::optional<Thread> thread = {}) {
  throw Trap{Trap::Reason::OtherWay, cause.str(), thread};
}

/// Caps the memory that the interpreter spends on keeping track of the kernel's memory.
class Allowance {
public:
  void take(uint64_t bytes) {
    used += bytes;
    if (used > limit) unsupported("tracking this launch's memory takes more than 1 GiB");
  }
  void giveBack(uint64_t bytes) { used -= bytes; }

private:
  static constexpr uint64_t limit = uint64_t{1} << 30;
  uint64_t used = 0;
};

} // namespace lanediff::reference
