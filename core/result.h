// A verdict, with what explains it.
#pragma once

#include "core/failure.h"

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

/// What the blame for a failure on a card rests on.
struct Reruns {
  unsigned runs = 0, failures = 0;
  /// With the driver's own optimiser turned off, if it has one.
  std::optional<Verdict> unoptimized;
  Verdict emulated = Verdict::Pass;
};

/// Between a card and the emulator, on whether the code is right.
enum class Agreement {
  Agree,
  OnlyCardFails,
  /// For no reason that a manual gives, so it is the emulator that is wrong.
  OnlyEmulatorFails,
  /// The code breaks a rule of the machine, and the card let it pass this time.
  BrokenRule,
  Unknown,
};

inline llvm::StringRef nameOf(Agreement agreement) {
  constexpr std::array names{"agree", "only-card-fails", "only-emulator-fails", "broken-rule",
                             "unknown"};
  return names[size_t(agreement)];
}

struct Result {
  /// Absent for a pass.
  std::optional<Failure> failure;
  ExecutorKind executor = ExecutorKind::Emulator;
  std::set<std::string> opcodes;
  uint64_t writtenBits = 0, comparedBits = 0;
  /// The card that ran it, if one did.
  std::string device;
  std::optional<Blame> blame;
  std::optional<Reruns> reruns;
  /// Set where a card has run the code.
  std::optional<Agreement> agreement;
  /// Only with wrong code, which they may explain.
  std::vector<StaleRead> staleReads;
  /// Of a wrong value in a kernel that synchronises: how many schedules the reference has tried.
  unsigned schedules = 0;

  Verdict verdict() const { return verdictOf(failure); }
  /// From 0 to 1.
  double comparedShare() const {
    return writtenBits == 0 ? 0 : double(comparedBits) / double(writtenBits);
  }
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
