#include "oracles/orderings/listing.h"

#include "executors/emulation/trap.h"

#include <set>

using namespace llvm;

namespace lanediff::orderings {
namespace {

using emulation::unsupported;

Line lineOf(decoded::Instruction instruction) {
  using Kind = decoded::Access::Kind;
  Line line{std::move(instruction)};
  for (const decoded::Access& access : line.effects.accesses) {
    switch (access.space) {
    case decoded::Space::Generic: line.space = Space::Generic; break;
    case decoded::Space::Global: line.space = Space::Global; break;
    case decoded::Space::Shared: line.space = Space::Shared; break;
    default: continue;
    }
    line.access = access.kind == Kind::Load    ? Access::Load
                  : access.kind == Kind::Store ? Access::Store
                                               : Access::Update;
  }
  return line;
}

std::set<uint32_t> reachableIn(const decoded::Function& function) {
  std::set<uint32_t> reached;
  for (std::vector<uint32_t> pending{0}; !pending.empty();) {
    uint32_t index = pending.back();
    pending.pop_back();
    if (!reached.insert(index).second) continue;
    const decoded::Instruction& instruction = function.instructions[index];
    if (instruction.mnemonic.empty()) unsupported("bytes that are no instruction");
    if (is_contained({decoded::Flow::Call, decoded::Flow::Indirect}, instruction.effects.flow))
      unsupported("a call or an indirect branch");
    append_range(pending, instruction.successors);
  }
  return reached;
}

} // namespace

Listing::Listing(decoded::Functions functions, StringRef kernel) {
  if (Failure* failure = std::get_if<Failure>(&functions))
    throw emulation::Trap{std::move(*failure)};
  auto& all = std::get<std::vector<decoded::Function>>(functions);
  auto function = find_if(all, [&](const decoded::Function& each) { return each.name == kernel; });
  if (function == all.end() || function->instructions.empty())
    unsupported("the code has no kernel '" + kernel + "'");

  SmallVector<uint32_t> reached = to_vector(reachableIn(*function));
  lines.emplace_back().successors = {1};
  for (uint32_t index : reached) {
    Line& line = lines.emplace_back(lineOf(std::move(function->instructions[index])));
    for (uint32_t& successor : line.successors)
      successor = 1 + (lower_bound(reached, successor) - reached.begin());
  }
}

std::vector<const Line*> Listing::linesOf(const Atomic& atomic, const Test& isMarked) const {
  Access wanted = atomic.isFence() ? Access::Load : atomic.access;
  std::vector<const Line*> found;
  for (const Line& line : lines)
    if (line.access == wanted && mayCoincide(line.space, atomic.space)) found.push_back(&line);
  if (found.empty()) unsupported("no instruction of the code stands for the " + atomic.kind);
  if (wanted == Access::Update) return found;
  if (atomic.access != Access::Load) return {found.back()};
  // Hidden kernel arguments may be loaded earlier.
  auto marked = find_if(found, [&](const Line* line) { return isMarked(*line); });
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
