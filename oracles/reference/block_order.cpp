#include "oracles/reference/block_order.h"

#include <llvm/IR/CFG.h>

using namespace llvm;

namespace lanediff::reference {

namespace {

std::vector<const BasicBlock*> postOrderOf(const Function& function, bool isMirrored) {
  std::vector<const BasicBlock*> order;
  SmallPtrSet<const BasicBlock*, 32> seen{&function.getEntryBlock()};
  SmallVector<std::pair<const BasicBlock*, unsigned>> open{{&function.getEntryBlock(), 0}};
  while (!open.empty()) {
    auto& [block, visited] = open.back();
    unsigned count = succ_size(block);
    if (visited == count) {
      order.push_back(open.pop_back_val().first);
      continue;
    }
    const BasicBlock* next =
        block->getTerminator()->getSuccessor(isMirrored ? count - 1 - visited : visited);
    ++visited;
    if (seen.insert(next).second) open.emplace_back(next, 0);
  }
  return order;
}

} // namespace

BlockOrder::BlockOrder(const Function& function, bool isMirrored) {
  CycleInfo cycles;
  cycles.compute(const_cast<Function&>(function));

  // What lies directly in each cycle, or in none: blocks, and the cycles nested in it.
  using Member = std::variant<const BasicBlock*, const Cycle*>;
  DenseMap<const Cycle*, std::vector<Member>> members;
  std::vector<const BasicBlock*> postOrder = postOrderOf(function, isMirrored);
  for (const BasicBlock* block : reverse(postOrder)) {
    Member member = block;
    for (const Cycle* cycle = cycles.getCycle(block);; cycle = cycle->getParentCycle()) {
      std::vector<Member>& list = members[cycle];
      list.push_back(member);
      if (!cycle || list.size() > 1) break;
      member = cycle;
    }
  }

  std::vector<std::pair<const Cycle*, size_t>> open{{nullptr, 0}};
  while (!open.empty()) {
    auto& [cycle, next] = open.back();
    const std::vector<Member>& list = members[cycle];
    if (next == list.size()) {
      if (cycle) {
        irreducible |= !cycle->isReducible();
        latches[cycle->getHeader()] = entries.size();
        entries.push_back({cycle->getHeader(), true});
      }
      open.pop_back();
    } else if (const auto* block = std::get_if<const BasicBlock*>(&list[next++])) {
      indices[*block] = entries.size();
      entries.push_back({*block, false});
    } else {
      open.emplace_back(std::get<const Cycle*>(list[next - 1]), 0);
    }
  }
}

uint32_t BlockOrder::destination(const BasicBlock* from, const BasicBlock* to) const {
  uint32_t source = indexOf(from), target = indexOf(to);
  auto latch = latches.find(to);
  return target <= source && latch != latches.end() && source < latch->second ? latch->second
                                                                              : target;
}

} // namespace lanediff::reference
