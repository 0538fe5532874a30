// How a failure looks. That names it, and tells what it resembles, but not which bug it is.
#pragma once

#include "core/result.h"
#include "core/target.h"

namespace lanediff {

struct Signature {
  Backend backend = Backend::NVPTX;
  /// GlobalISel only if SelectionDAG gets it right.
  Selector selector = Selector::SelectionDAG;
  Verdict verdict = Verdict::WrongCode;
  std::optional<Blame> blame;
  /// The compiler's complaint or the broken rule, generalised. Empty for a wrong value.
  std::string cause;
  /// The pass that was running when the compiler died.
  std::string runningPass;
  /// Whether the complaint is ptxas's.
  bool isByPtxas = false;
  /// Whether the cause alone names the bug.
  bool isTelling = false;
  /// Where the compiler died.
  std::set<std::string> traces;
  /// The kinds of operation in the reduced kernel, and how many instructions they take.
  std::set<std::string> shape;
  unsigned operations = 0;
  /// The emitted instructions that are more than plain arithmetic.
  std::set<std::string> specialOpcodes;
  /// Whether those were selected for integers of more than 32 bits.
  bool isWide = false;
  /// The one that opt-bisect names, if it was asked.
  std::string pass;
  /// Whether it goes away when an approximate instruction errs the other way.
  bool isApproximate = false;
  /// Where reduction could not drop a flag: on "numbers", as `nsw`, or "addresses", as `inbounds`.
  std::set<std::string> flagged;
};

} // namespace lanediff
