// What comes of handing IR to a compiler.
#pragma once

#include "core/failure.h"
#include "core/target.h"
#include "process/subprocess.h"

#include <chrono>
#include <optional>

namespace lanediff {

struct Compilation {
  /// Absent if there is code.
  std::optional<Failure> failure;
  Code code;
  std::chrono::duration<double> cpuTime{};
  /// With a limit on passes: the optional ones that came up, in order, whether they ran or not.
  std::vector<std::string> optionalPasses;
  /// The edges of the linked LLVM that were taken, if it is instrumented.
  std::vector<uint32_t> edges;
  /// Resident if any outside tool was.
  process::Start start = process::Start::Spawned;
};

/// How many optional passes may run, counted over the middle end and then code generation, as with
/// -opt-bisect-limit. Absent, all run and none is listed.
using PassLimit = std::optional<unsigned>;

} // namespace lanediff
