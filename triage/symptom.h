// How a kernel fails, without what varies between occurrences.
#pragma once

#include "kernel/judgement.h"

namespace lanediff::triage {

struct Symptom {
  Verdict verdict = Verdict::Pass;
  /// The compiler's complaint or the broken rule. Empty for a wrong value and for a timeout.
  std::string cause;
  std::optional<Blame> blame;

  bool isWrongValue() const { return verdict == Verdict::WrongCode && cause.empty(); }
  /// Whether the cause names what is wrong, so that failures that share it are one bug.
  bool isTelling() const;

  bool operator==(const Symptom&) const = default;
};

Symptom symptomOf(const Judgement& judgement);

/// The text without numbers that stand alone or number a register, a value or a node.
std::string generalize(llvm::StringRef text);

} // namespace lanediff::triage
