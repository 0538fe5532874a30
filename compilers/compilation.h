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
  /// If it was watched, hashes of what the linked LLVM did: the passes that changed the code, their
  /// remarks, and in an instrumented build the edges that were taken.
  std::vector<uint32_t> activity;
  /// Resident if any outside tool was.
  process::Start start = process::Start::Spawned;
};

enum class Activity { Ignored, Watched };

/// How many optional passes may run, counted over the middle end and then code generation, as with
/// -opt-bisect-limit. Absent, all run and none is listed.
using PassLimit = std::optional<unsigned>;

} // namespace lanediff
