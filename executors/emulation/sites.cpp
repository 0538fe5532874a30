#include "executors/emulation/sites.h"

#include <llvm/ADT/SetVector.h>

namespace lanediff::emulation {
namespace {

using Graph = std::vector<llvm::SmallVector<uint32_t, 2>>;

std::vector<uint32_t> postorder(const Graph& graph, uint32_t root) {
  std::vector<uint32_t> order, taken(graph.size()), stack{root};
  std::vector<bool> isSeen(graph.size());
  while (!stack.empty()) {
    uint32_t at = stack.back();
    isSeen[at] = true;
    if (taken[at] == graph[at].size()) {
      order.push_back(at);
      stack.pop_back();
    } else if (uint32_t next = graph[at][taken[at]++]; !isSeen[next]) {
      stack.push_back(next);
    }
  }
  return order;
}

/// Immediate post-dominators, by the iteration of Cooper, Harvey and Kennedy.
void findJoins(std::vector<Site>& sites) {
  constexpr uint32_t unknown = UINT32_MAX;
  const uint32_t end = sites.size();
  Graph after(end + 1), before(end + 1);
  for (auto [index, site] : llvm::enumerate(sites)) {
    after[index] = site.successors;
    if (site.successors.empty() || site.effects.flow == decoded::Flow::End ||
        site.effects.flow == decoded::Flow::Indirect)
      after[index].push_back(end);
    for (uint32_t next : after[index]) before[next].push_back(index);
  }
  std::vector<uint32_t> order = postorder(before, end), rank(end + 1), joins(end + 1, unknown);
  for (auto [position, index] : llvm::enumerate(order)) rank[index] = position;
  auto meet = [&](uint32_t a, uint32_t b) {
    while (a != b) {
      uint32_t& behind = rank[a] < rank[b] ? a : b;
      behind = joins[behind];
    }
    return a;
  };
  joins[end] = end;
  order.pop_back();
  for (bool hasChanged = true; std::exchange(hasChanged, false);) {
    for (uint32_t index : llvm::reverse(order)) {
      uint32_t join = unknown;
      for (uint32_t next : after[index])
        if (joins[next] != unknown) join = join == unknown ? next : meet(join, next);
      hasChanged |= std::exchange(joins[index], join) != join;
    }
  }
  for (auto [site, join] : llvm::zip(sites, joins)) site.join = join < end ? &sites[join] : nullptr;
}

} // namespace

llvm::ArrayRef<decoded::Registers> Site::writtenBeforeJoin() const {
  if (knownWrites) return *knownWrites;
  constexpr size_t mostVisited = 2000;
  decoded::Effects all;
  llvm::SetVector<uint32_t> reached(successors.begin(), successors.end());
  for (size_t next = 0; next < std::min(reached.size(), mostVisited); ++next) {
    const Site& site = entry[reached[next]];
    if (&site == join) continue;
    for (const decoded::Registers& registers : site.effects.writes) all.write(registers);
    reached.insert_range(site.successors);
  }
  return knownWrites.emplace(all.writes.begin(), all.writes.end());
}

Sites sitesOf(decoded::Functions functions, Role (*roleOf)(const decoded::Instruction&)) {
  Sites all;
  auto* list = std::get_if<std::vector<decoded::Function>>(&functions);
  if (!list) return all;
  size_t number = 0;
  for (decoded::Function& function : *list) {
    std::vector<Site> sites;
    sites.reserve(function.instructions.size());
    for (decoded::Instruction& instruction : function.instructions)
      sites.push_back({std::move(instruction), number++});
    for (Site& site : sites) {
      site.role = site.effects.accesses.empty() ? roleOf(site) : Role::Indexing;
      site.entry = sites.data();
    }
    findJoins(sites);
    all.emplace(function.name, std::move(sites));
  }
  return all;
}

} // namespace lanediff::emulation
