// Makes a case smaller for as long as a predicate holds.
#pragma once

#include "triage/reduce/candidate.h"
#include "triage/size.h"

namespace lanediff::triage {

class Reducer {
public:
  struct Hooks {
    /// Where the candidate fails, if it still does. It is given only valid, smaller IR.
    std::function<std::optional<Focus>(const Case&)> fails;
    std::function<bool()> shouldStop;
  };

  enum class Edit {
    /// Leaves what the failing thread computes as it is, so it is the same failure.
    Faithful,
    Any,
  };

  Reducer(Case failing, Focus focus, Hooks hooks);

  /// Until no edit of that kind helps.
  void run(Edit allowed);
  const Case& best() const { return state->testCase; }

private:
  struct Pass;
  struct State {
    State(Case testCase, Focus focus) : testCase(std::move(testCase)), focus(focus) {}

    Case testCase;
    Focus focus;
    Size size = sizeOf(testCase);
    ValueTable valueTable{testCase};
  };

  bool run(const Pass& pass);
  size_t countEdits(const Pass& pass) const;
  bool attempt(const Pass& pass, size_t first, size_t count);

  std::unique_ptr<State> state;
  Hooks hooks;
  llvm::DenseSet<uint64_t> rejected;
};

} // namespace lanediff::triage
