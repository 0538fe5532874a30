// How a kernel fails, without what varies between occurrences.
#pragma once

#include "core/signature.h"

namespace lanediff::triage {

/// A verifier only notices what an earlier pass did.
enum class Detector { Other, IrVerifier, MachineVerifier };

struct Symptom {
  Verdict verdict = Verdict::Pass;
  /// A tool's complaint or the broken rule. Empty for a wrong value and for a compiler's hang.
  std::string cause;
  /// Whether the cause names what is wrong, so that failures that share it are one bug.
  bool isTelling = false;
  bool isByPtxas = false;
  /// Whether the cause is something that the target lacks or gets wrong, and no shared code could.
  bool isOfTarget = false;
  /// Whether it is the type legaliser's.
  bool isOfTypes = false;
  /// Whether it is that a load misses a store, in a way that only the code for an atomic explains.
  bool isOfOrdering = false;
  Detector detector = Detector::Other;
  std::string runningPass;
  /// Where the compiler died, if it did not say why.
  std::string trace;
  std::optional<Blame> blame;

  bool operator==(const Symptom&) const = default;
};

/// The cause where the compiler runs into its limit on memory.
inline constexpr llvm::StringLiteral outOfMemory = "LLVM ERROR: out of memory";

Symptom symptomOf(const Result& result);

/// As much of a signature as is known before reducing.
Signature signatureOf(const Symptom& symptom, const Target& target);

} // namespace lanediff::triage
