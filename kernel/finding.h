// A failure that a campaign keeps, and how often it came back.
#pragma once

#include "kernel/configuration.h"
#include "kernel/judgement.h"

#include <vector>

namespace lanediff {

struct Finding {
  std::string id;
  Verdict verdict = Verdict::WrongCode;
  /// These five describe the first occurrence, which is the one that is saved.
  Configuration configuration;
  std::string detail;
  ExecutorKind executor = ExecutorKind::Emulator;
  std::string device;
  std::optional<Blame> blame;
  uint64_t count = 0;
  /// Whether an earlier campaign or a corpus has it.
  bool known = false;
  uint64_t seed = 0;
  /// The first few kernels of that seed that showed it.
  std::vector<uint64_t> kernels;
};

} // namespace lanediff
