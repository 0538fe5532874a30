// Small AMDGPU programs for tests: assembled or compiled, linked and run.
#pragma once

#include "tests/executors/amdgpu/audit.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

namespace lanediff::amdgpu::testing {

/// The body starts with the thread's number in v8 and the workgroup's in s12, and the address of
/// the one buffer in s[10:11].
struct Source {
  std::string body;
  std::string processor = "gfx942";
  /// Further `.amdhsa_` lines.
  std::string directives;
  /// Half of them are accumulation registers where there are more than 24.
  unsigned vectorRegisters = 24;
  /// Most bodies are written without a thought of wait states.
  bool checksHazards = false;
};

/// What waits for all loads on the processor.
std::string waitForLoads(const std::string& processor);

std::string assemble(const Source& source);

/// `ir` defines the kernel `@k`.
std::string compile(llvm::StringRef ir, llvm::StringRef target, unsigned level);

template <class T> Parameter bufferOf(const std::vector<T>& values) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(values.data());
  return {Passing::Buffer, Bytes(bytes, bytes + values.size() * sizeof(T))};
}

/// Empty, and a failure of the test, unless the launch finished.
template <class T> std::vector<T> contentsOf(const Execution& execution, size_t argument = 0) {
  EXPECT_EQ(test::detailOf(execution), "");
  if (argument >= execution.buffers.size()) return {};
  const Bytes& bytes = execution.buffers[argument];
  std::vector<T> values(bytes.size() / sizeof(T));
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

/// Runs one workgroup on a buffer of dwords.
Execution run(const Source& source, const std::vector<uint32_t>& buffer, uint32_t threads = 1,
              const RunOptions& options = {});

/// What v[6:7] holds before an example runs.
inline constexpr uint64_t untouched = 0xdddddddd'dddddddd;

/// Instructions that read `a`, `b` and `c` from registers 0-1, 2-3 and 4-5 of either bank, and
/// leave their result in v[6:7].
struct Example {
  std::string code;
  uint64_t a = 0, b = 0, c = 0;
  /// If it fits a dword, v7 must either be zero or be untouched.
  uint64_t expected = 0;
};

/// Each lane's v[6:7] after one wave has run the example.
std::vector<uint64_t> evaluate(const Example& example, const std::string& processor);

void checkExamples(const std::string& processor, llvm::ArrayRef<Example> examples);

} // namespace lanediff::amdgpu::testing
