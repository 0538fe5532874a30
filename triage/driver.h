// The one way from a failing case to a small one with an identity, or to the bug that it repeats.
#pragma once

#include "core/finding.h"
#include "triage/locate/contrast.h"
#include "triage/locate/trace.h"
#include "triage/reduce/reduction.h"

namespace lanediff::triage {

enum class Depth { Verdict, Identity, Analysis };

/// A bug that has been found already.
struct Seen {
  /// Of its signature. They only tell when it is worth working out the identity of a case that is
  /// being reduced.
  std::set<std::string> shape;
  unsigned operations = 0;
  std::vector<Identity> identities;
};

struct Options {
  /// Reduction stops as soon as the kernel is one of these.
  llvm::ArrayRef<Seen> seen;
  /// It soon stops for one of these too, which is analysed but not tried elsewhere.
  llvm::ArrayRef<Seen> known;
  Depth depth = Depth::Analysis;
  /// Whether to hold it against the judge's baseline, if that has one.
  bool asksBaseline = true;
  /// Whether an earlier reduction ended with this case.
  bool isReduced = false;
  /// Whether what the middle end made of the case may take its place.
  bool mayDropPipeline = true;
  /// Otherwise ptxas is asked only if the case passes without it.
  bool isByPtxas = false;
  /// Whether its code has been seen to run past the full limit, so that a short one will do.
  bool hangs = false;
  Control control;
  /// Sees the failure that is about to be reduced.
  std::function<void(const Observation&)> started = [](auto&) {};
  /// Asked once reduction has ended or stopped, before the work that follows it.
  std::function<bool()> isCancelled = [] { return false; };
};

/// Each field is filled in as far as the work got.
struct Diagnosis {
  /// The rest is empty unless this fails.
  Observation original;
  /// As far as it was reduced. Absent if it does not fail every time.
  std::optional<Observation> reduced;
  /// Whether reduction went to its end.
  bool isReduced = false;
  Signature signature;
  std::vector<Identity> identities;
  /// The backend of the case, and the other one if it has the same bug.
  std::set<Backend> backends;
  /// Absent if it is one of those seen.
  std::optional<Analysis> analysis;
  /// Of the reduced case, if there is an analysis.
  Trace trace;
  Contrast contrast;
  /// Of a crash, if llvm-symbolizer names more of its frames than the failure's own log does.
  std::string symbolizedLog;
  /// Of wrong code, if there is an analysis: the reduced case, compiled for any card's driver.
  std::optional<Observation> portable;
  /// Whether it is no regression: the baseline fails too, on the smallest case that could be made.
  bool isOld = false;
  /// Those of the reduction.
  uint64_t compilations = 0;
};

/// An error means that the compiler, a driver or a device is broken.
llvm::Expected<Diagnosis> diagnose(Judge& judge, const Case& input,
                                   const Configuration& configuration, const Options& options = {});

} // namespace lanediff::triage
