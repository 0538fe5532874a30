#include "triage/reduce/reducer.h"

#include "formats/case_file.h"
#include "triage/reduce/edits.h"

#include <llvm/IR/Verifier.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::triage {

struct Reducer::Pass {
  enum class Order {
    /// Its edits are alternatives, or get in each other's way.
    OneByOne,
    /// All at once, then by halves.
    Halving,
  };

  Edits (*list)(Candidate&);
  Order order;
  Edit kind = Edit::Faithful;
};

Reducer::Reducer(Case failing, Focus focus, Hooks hooks)
    : state(std::make_unique<State>(std::move(failing), focus)), hooks(std::move(hooks)) {}

void Reducer::run(Edit allowed) {
  using enum Pass::Order;
  static constexpr Pass structure[] = {
      {slice, OneByOne},
      {removeEffects, Halving},
      {fewerThreads, OneByOne},
      {dropDetails, Halving},
      {resolveIndirectCalls, OneByOne},
      {inlineCalls, OneByOne},
      {isolate, OneByOne},
      {foldBranches, OneByOne},
      {mergeBlocks, Halving},
      {outputEarlier, OneByOne},
      {[](Candidate& candidate) { return cut(candidate, Source::Divergent); }, Halving},
      {unfold, Halving},
      {dropLanes, OneByOne},

      {replaceByZero, Halving, Edit::Any},
      {replaceByOperand, OneByOne, Edit::Any},
      {reuseEqual, Halving, Edit::Any},
      {zeroInitializers, Halving, Edit::Any},
      {shortenTables, OneByOne, Edit::Any},
      {usualElements, OneByOne, Edit::Any},
      {[](Candidate& candidate) { return cut(candidate, Source::Constant); }, OneByOne, Edit::Any},
      {dropCalleeParameters, OneByOne, Edit::Any},
      {weakenAtomics, OneByOne, Edit::Any},
      {simplifyAddresses, Halving},
      {[](Candidate& candidate) { return cut(candidate, Source::Parameter); }, Halving, Edit::Any},
      {[](Candidate& candidate) { return cut(candidate, Source::Uniform); }, Halving, Edit::Any},
  };
  static constexpr Pass inputs[] = {{shortenBuffers, OneByOne}, {zeroInputs, Halving, Edit::Any}};

  auto round = [&](ArrayRef<Pass> passes) {
    bool isSmaller = false;
    for (const Pass& pass : passes)
      if (pass.kind <= allowed) isSmaller |= run(pass);
    return isSmaller;
  };
  while (round(structure)) {
  }
  while (allowed == Edit::Any && round(inputs)) {
  }
}

bool Reducer::run(const Pass& pass) {
  bool isSmaller = false;
  size_t count = countEdits(pass);
  for (size_t chunk = pass.order == Pass::Order::Halving ? count : 1; chunk > 0;
       chunk = chunk <= 4 && chunk > 1 ? 1 : std::min(chunk, count) / 2) {
    for (size_t first = 0; first < count && !hooks.shouldStop();) {
      if (!attempt(pass, first, chunk)) {
        first += chunk;
        continue;
      }
      isSmaller = true;
      count = countEdits(pass);
    }
  }
  return isSmaller;
}

size_t Reducer::countEdits(const Pass& pass) const {
  if (hooks.shouldStop()) return 0;
  Candidate candidate(state->testCase, state->valueTable, state->focus);
  return pass.list(candidate).size();
}

bool Reducer::attempt(const Pass& pass, size_t first, size_t count) {
  Candidate candidate(state->testCase, state->valueTable, state->focus);
  Edits edits = pass.list(candidate);
  for (const auto& edit : ArrayRef(edits).drop_front(first).take_front(count)) edit();
  Case smaller = std::move(candidate).finish();
  if (verifyModule(*smaller.module) || sizeOf(smaller) >= state->size) return false;
  uint64_t hash = xxh3_64bits(printCase(*smaller.module, smaller.launch));
  if (rejected.contains(hash)) return false;

  std::optional<Focus> focus = hooks.fails(smaller);
  if (!focus) {
    rejected.insert(hash);
    return false;
  }
  state = std::make_unique<State>(std::move(smaller), *focus);

  return true;
}

} // namespace lanediff::triage
