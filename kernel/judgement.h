// A verdict, with what explains it.
#pragma once

#include "kernel/verdict.h"

#include <chrono>
#include <set>
#include <string>

namespace lanediff {

enum class ExecutorKind { Emulator, Cuda, Hip };

inline llvm::StringRef nameOf(ExecutorKind kind) {
  constexpr std::array names{"emulator", "cuda", "hip"};
  return names[size_t(kind)];
}

struct Judgement {
  Verdict verdict = Verdict::Pass;
  std::string detail;
  /// What the failing tool printed, with the backtrace if there is one.
  std::string log;
  ExecutorKind executor = ExecutorKind::Emulator;
  std::set<std::string> opcodes;
  uint64_t writtenBits = 0, comparedBits = 0;
};

/// CPU time, by what it was spent on.
struct Costs {
  std::chrono::duration<double> generate{}, reference{}, compile{}, execute{}, triage{};

  Costs& operator+=(const Costs& other) {
    generate += other.generate;
    reference += other.reference;
    compile += other.compile;
    execute += other.execute;
    triage += other.triage;
    return *this;
  }
};

} // namespace lanediff
