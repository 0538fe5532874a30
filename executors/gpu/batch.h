// What a card is given at once: modules, and a launch of some kernels in each.
#pragma once

#include "core/execution.h"

#include <nlohmann/json_fwd.hpp>

namespace lanediff::gpu {

/// How hard NVIDIA's driver optimises PTX.
enum class Jit { Default, Unoptimized };

struct Module {
  /// PTX, what ptxas made of it, or a code object.
  std::string image;
  /// A kernel that comes again finds the module's variables as it left them.
  std::vector<Dispatch> launches;
};

struct Batch {
  std::vector<Module> modules;
  /// Whether the last module's one kernel runs beside each of the others, to keep memory busy. It
  /// has no result.
  bool isStressed = false;
  /// For each thread.
  uint64_t stackBytes = 0;
  Jit jit = Jit::Default;
  /// For loading all modules, and for running all launches.
  std::chrono::duration<double> loadLimit{}, launchLimit{};
};

/// One for each launch, or how the batch failed as a whole.
using BatchResult = std::variant<std::vector<Execution>, Failure>;

nlohmann::json toMessage(const Batch& batch);
Batch batchIn(const nlohmann::json& message);
nlohmann::json toMessage(const BatchResult& result);
BatchResult resultIn(const nlohmann::json& message);

} // namespace lanediff::gpu
