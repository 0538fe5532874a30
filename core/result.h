// A verdict, with what explains it.
#pragma once

#include "core/verdict.h"

#include <chrono>
#include <optional>
#include <set>
#include <string>

namespace lanediff {

enum class ExecutorKind { Emulator, Cuda, Hip };

inline llvm::StringRef nameOf(ExecutorKind kind) {
  constexpr std::array names{"emulator", "cuda", "hip"};
  return names[size_t(kind)];
}

/// Whose fault a failure is, where a card has run the code.
enum class Blame { Llvm, Driver, Flaky, Emulator, Undecided };

inline llvm::StringRef nameOf(Blame blame) {
  constexpr std::array names{"llvm", "driver", "flaky", "emulator", "undecided"};
  return names[size_t(blame)];
}

inline llvm::StringRef describe(Blame blame) {
  constexpr std::array texts{"LLVM", "ptxas or the driver", "flaky", "a bug in lanediff's emulator",
                             "LLVM or the driver"};
  return texts[size_t(blame)];
}

/// Between a card and the emulator, on whether the code is right.
enum class Agreement { Agree, OnlyCardFails, OnlyEmulatorFails, Unknown };

inline llvm::StringRef nameOf(Agreement agreement) {
  constexpr std::array names{"agree", "only-card-fails", "only-emulator-fails", "unknown"};
  return names[size_t(agreement)];
}

struct Result {
  Verdict verdict = Verdict::Pass;
  std::string detail;
  /// What the failing tool printed, with the backtrace if there is one.
  std::string log;
  ExecutorKind executor = ExecutorKind::Emulator;
  std::set<std::string> opcodes;
  uint64_t writtenBits = 0, comparedBits = 0;
  /// The card that ran it, if one did.
  std::string device;
  std::optional<Blame> blame;
  /// Set by a cross-check.
  std::optional<Agreement> agreement;
  /// The rule of a memory model that the code breaks, in words that are the same for one cause.
  std::string rule;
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
