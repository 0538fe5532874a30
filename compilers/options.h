// Which compiler is tested, and under what limits.
#pragma once

#include "compilers/installation.h"
#include "process/subprocess.h"

#include <nlohmann/json_fwd.hpp>

namespace lanediff {

struct CompilerOptions {
  /// CPU time for one kernel.
  process::Seconds timeLimit{60};
  uint64_t memoryBytes = uint64_t{4} << 30;
  /// Absent for the linked LLVM.
  std::optional<Installation> outside;
  /// Further options for opt and llc, such as -verify-machineinstrs.
  std::vector<std::string> flags;

  unsigned llvmMajor() const;
  /// "22.1.8".
  std::string llvmVersion() const;
  /// Says why this LLVM cannot be tested on the target.
  llvm::Error checkTarget(const Target& target) const;
  bool hasTarget(const Target& target) const { return !errorToBool(checkTarget(target)); }
  /// Default targets, less those that this LLVM lacks, unless that leaves none.
  std::vector<Target> compilable(std::vector<Target> candidates) const;
  process::Limits limits() const { return {timeLimit, memoryBytes}; }
};

void to_json(nlohmann::json& json, const CompilerOptions& options);
void from_json(const nlohmann::json& json, CompilerOptions& options);

} // namespace lanediff
