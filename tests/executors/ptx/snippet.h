// Runs a few lines of PTX inside a kernel that declares registers and stores a result.
#pragma once

#include "tests/executors/ptx/audit.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

namespace lanediff::ptx {

/// The body finds these registers:
///   a, b, c     32-bit inputs, also as a16, b16, c16 and a64, b64, c64
///   d, d16, d64 results, zero at first; their bitwise or is the thread's result
///   p, q        predicates, false at first; they add 1 and 2 to the result
///   t           the thread's index in the launch
///   mem         the address of 64 bytes that hold 0, 1, 2 and so on
///   x, y, x64, z  32-bit, 64-bit and predicate scratch
struct Snippet {
  std::string body;
  std::array<uint64_t, 3> inputs{};
  /// Goes before the kernel.
  std::string module;
  Dim3 block, grid;
  RunOptions options{.maxSteps = 1 << 20};
  uint32_t sharedBytes = 0;

  std::string text() const;
  Dispatch dispatch() const;
  Execution run() const { return emulateAudited(text(), dispatch(), options); }
  /// One per thread. Fails the test unless the launch finishes.
  std::vector<uint64_t> results() const;
  /// The first word of `mem` afterwards, less what it held before.
  uint32_t counted() const;
};

/// One thread's inputs and the result that the manual gives for them.
struct Example {
  const char* body;
  std::array<uint64_t, 3> inputs;
  uint64_t expected;
};

void expectResults(std::initializer_list<Example> examples, const std::string& module = "");

/// Code that must end the launch early, and part of the message.
struct Refusal {
  const char* body;
  const char* detail;
  const char* module = "";
};

void expectEnding(test::Ending ending, std::initializer_list<Refusal> refusals,
                  uint32_t threads = 1);

/// Runs the body on `threads` threads and compares each result with `expected(t)`.
void expectPerThread(const std::string& body, uint32_t threads,
                     llvm::function_ref<uint64_t(uint32_t)> expected,
                     const std::string& module = "");

} // namespace lanediff::ptx
