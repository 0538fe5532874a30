// How a kernel fails, without what varies between occurrences.
#pragma once

#include "core/signature.h"

namespace lanediff::triage {

struct Symptom {
  Verdict verdict = Verdict::Pass;
  /// The compiler's complaint or the broken rule. Empty for a wrong value and for a timeout.
  std::string cause;
  std::optional<Blame> blame;
  /// Where the compiler died, if the cause does not tell. It holds for one build of LLVM.
  std::string trace;
  /// Whether the cause is a rule of a memory model.
  bool isRule = false;

  bool isWrongValue() const { return verdict == Verdict::WrongCode && cause.empty(); }
  /// Whether the cause names what is wrong, so that failures that share it are one bug.
  bool isTelling() const;

  bool operator==(const Symptom&) const = default;
};

Symptom symptomOf(const Result& judgement);
/// As much of a signature as is known before reducing.
Signature signatureOf(const Symptom& symptom, const Target& target);

/// The text without numbers that stand alone or number a register, a value or a node.
std::string generalize(llvm::StringRef text);

} // namespace lanediff::triage
