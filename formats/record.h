// What a case in a corpus says of itself: how to compile it, and what each LLVM makes of it.
#pragma once

#include "core/configuration.h"
#include "core/upstream.h"
#include "core/verdict.h"

#include <map>
#include <optional>

namespace lanediff {

inline constexpr unsigned recordFormat = 1;

/// What a card made of the case.
struct CardRun {
  std::string device;
  /// A stand-in for a driver is none.
  bool isHardware = false;
  /// The major version of the LLVM that compiled it.
  unsigned llvm = 0;
  /// Whether it failed there too.
  bool confirms = false;

  bool operator==(const CardRun&) const = default;
};

struct Record {
  /// Of its compiler, only the options are recorded.
  Configuration configuration;
  /// By LLVM's major version.
  std::map<unsigned, Verdict> verdicts;
  /// Of a further witness of a bug: the name of the case that stands for it.
  std::string sameAs;
  /// Whether reduction ended with this case, so that its identity can be read off it as it is.
  bool isReduced = false;
  /// In MiB, for a case on which the compiler would take all the memory that it is allowed.
  std::optional<unsigned> compileMemory;
  /// One for each device and LLVM.
  std::vector<CardRun> cards;
  /// What is wrong, in a sentence or two.
  std::string note;
  std::optional<Upstream> upstream;
};

/// From the case's `; LANEDIFF-RECORD:` line, if it has one.
llvm::Expected<std::optional<Record>> recordIn(llvm::StringRef caseText, llvm::StringRef path);

std::string withoutRecord(llvm::StringRef caseText);

/// The case with that line replaced, or with a new one at its top.
std::string withRecord(llvm::StringRef caseText, const Record& record);

} // namespace lanediff
