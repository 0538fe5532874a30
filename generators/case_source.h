// Where cases come from.
#pragma once

#include "core/case.h"

#include <llvm/Support/Error.h>

#include <chrono>
#include <map>

namespace lanediff {

/// By the name of a generator's feature, a factor in (0, 1] on how often it is used.
using Damping = std::map<std::string, double, std::less<>>;

struct SourcedCase : Case {
  /// Those that it suits.
  std::vector<Target> targets;
  /// The name of each feature that made it, once for each time it was applied.
  std::vector<llvm::StringRef> features;
  /// Stands for the level and the pipeline that a campaign compiles it with.
  uint64_t configurationChoice = 0;
  /// Of a kernel that calls a function: each thread's arguments, for people.
  std::vector<std::string> argumentsByThread;
};

/// What came of a case.
struct Feedback {
  /// Of the emitted code, and of the compiler's own.
  std::vector<uint32_t> features;
  bool hasFailed = false;
  std::chrono::duration<double> cpuTime{};
};

class CaseSource {
public:
  virtual ~CaseSource() = default;

  /// Unless the source learns, the same index and damping give the same case. An error says why
  /// there is no such case.
  virtual llvm::Expected<SourcedCase> produce(uint64_t index, const Damping& damping = {}) = 0;

  virtual bool learns() const { return false; }
  /// About the case that was produced last.
  virtual void learn(Feedback&& /*feedback*/) {}
  /// What other processes have spent for it since the last call.
  virtual std::chrono::duration<double> collectCpuTime() { return {}; }
};

} // namespace lanediff
