#include "oracles/orderings/listing.h"

#include "executors/emulation/trap.h"

#include <set>

using namespace llvm;

namespace lanediff::orderings {

std::vector<const Line*> Listing::linesOf(const Atomic& atomic) const {
  Access wanted = atomic.isFence() ? Access::Load : atomic.access;
  std::vector<const Line*> found;
  for (const Line& line : lines)
    if (line.access == wanted && mayCoincide(line.space, atomic.space)) found.push_back(&line);
  if (found.empty())
    emulation::unsupported("no instruction of the code stands for the " + atomic.kind);
  if (wanted == Access::Update) return found;
  if (atomic.access != Access::Load) return {found.back()};
  // Hidden kernel arguments may be loaded earlier.
  auto marked = find_if(found, std::mem_fn(&Line::isMarked));
  return {marked == found.end() ? found.front() : *marked};
}

std::optional<size_t> Listing::firstMissed(const Line& start, ArrayRef<Test> steps,
                                           const Test& isGoal) const {
  std::optional<size_t> missed;
  std::set<std::pair<size_t, size_t>> seen;
  std::vector<std::pair<const Line*, size_t>> pending{{&start, 0}};
  while (!pending.empty()) {
    auto [from, passed] = pending.back();
    pending.pop_back();
    if (passed == steps.size()) continue;
    for (size_t next : from->successors) {
      if (!seen.emplace(next, passed).second) continue;
      const Line& line = lines[next];
      if (isGoal(line))
        missed = std::min(missed.value_or(passed), passed);
      else
        pending.emplace_back(&line, passed + steps[passed](line));
    }
  }
  return missed;
}

} // namespace lanediff::orderings
