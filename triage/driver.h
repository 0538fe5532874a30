// The one way from a failing case to a small one with a signature, or to the bug that it repeats.
#pragma once

#include "core/finding.h"
#include "triage/locate/trace.h"
#include "triage/reduce/reduction.h"

namespace lanediff::triage {

enum class Depth { Signature, Analysis };

struct Options {
  /// Reduction stops as soon as the kernel has one of these signatures.
  llvm::ArrayRef<Signature> seen;
  Depth depth = Depth::Analysis;
  /// Whether what the middle end made of the case may take its place.
  bool mayDropPipeline = true;
  /// Otherwise ptxas is asked only if the case passes without it.
  bool isByPtxas = false;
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
  /// Absent if it turned out to be a repeat, or does not fail every time.
  std::optional<Observation> reduced;
  std::optional<Signature> signature;
  /// Absent if the signature is one of those seen.
  std::optional<Analysis> analysis;
  /// Of the reduced case, if there is an analysis.
  Trace trace;
  /// Those of the reduction.
  uint64_t compilations = 0;
};

/// An error means that the compiler, a driver or a device is broken.
llvm::Expected<Diagnosis> diagnose(Judge& judge, const Case& input,
                                   const Configuration& configuration, const Options& options = {});

} // namespace lanediff::triage
