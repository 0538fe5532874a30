// What tells one bug from another: where it goes wrong.
#pragma once

#include "core/result.h"
#include "core/target.h"

namespace lanediff {

/// What goes wrong at the guilty stage.
struct Step {
  /// The kinds of IR operation that the pass rewrites, or that are compiled wrongly.
  std::set<std::string> operations;
  /// Of the emitted instructions behind the wrong value, those that are more than plain arithmetic.
  std::set<std::string> instructions;
  /// What the failure needs besides, such as "flags on addresses".
  std::set<std::string> needs;

  bool operator==(const Step&) const = default;
};

/// Two failures with an equal one are one bug. A bug may have several.
struct Identity {
  /// Absent in a pass that the backends share.
  std::optional<Backend> backend;
  /// GlobalISel only if SelectionDAG gets it right.
  Selector selector = Selector::SelectionDAG;
  Verdict verdict = Verdict::WrongCode;
  Blame blame = Blame::Llvm;
  /// A tool's complaint or a broken rule of ordering, generalised.
  std::string cause;
  std::string pass;
  /// Of a crash: the innermost functions by name, or its addresses in one build of LLVM. Of a
  /// change from a baseline: that one's folder.
  std::vector<std::string> place;
  Step step;

  bool operator==(const Identity&) const = default;
};

inline bool isSameBug(llvm::ArrayRef<Identity> one, llvm::ArrayRef<Identity> other) {
  return llvm::any_of(
      one, [&](const Identity& identity) { return llvm::is_contained(other, identity); });
}

} // namespace lanediff
