// Edits that replace one value by a simpler one.
#include "triage/reduce/edits.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Whether the source makes less of it than it is.
bool isWorthCutting(const Candidate& candidate, Instruction& instruction, Source source) {
  const KernelIO& io = candidate.io;
  if (io.isIndex(&instruction))
    return any_of(instruction.users(), [&](User* user) { return !io.contains(user); });
  if (!io.contains(&instruction)) return !instruction.use_empty();
  if (!io.isInput(&instruction)) return false;
  const Value* pointer = getLoadStorePointerOperand(&instruction);
  return pointer &&
         (source == Source::Parameter || (source == Source::Uniform && isa<Instruction>(pointer)));
}

} // namespace

Edits cut(Candidate& candidate, Source source) {
  Edits edits;
  auto add = [&](Value& value) {
    if (source == Source::Parameter && !isPlainParameter(value.getType())) return;
    if (const Rows* rows = candidate.recorded(&value))
      edits.emplace_back([&, rows, source] {
        IRBuilder<> builder(isa<Instruction>(value) ? &*Candidate::after(&value)
                                                    : &candidate.kernel().getEntryBlock().front());

        value.replaceUsesWithIf(
            candidate.input(builder, value.getType(), *rows, source), [&](Use& use) {
              return !candidate.io.isIndex(&value) || !candidate.io.contains(use.getUser());
            });
        if (auto* parameter = dyn_cast<llvm::Argument>(&value))
          candidate.remove(parameter);
        else if (value.use_empty())
          candidate.remove(cast<Instruction>(&value));
      });
  };
  for (llvm::Argument& parameter : candidate.kernel().args())
    if (source == Source::Uniform && !parameter.use_empty() && !isPlain(parameter)) add(parameter);
  for (Instruction& instruction : instructions(candidate.kernel()))
    if (isWorthCutting(candidate, instruction, source)) add(instruction);
  return edits;
}

Edits unfold(Candidate& candidate) {
  Edits edits;
  for (Instruction& instruction : instructions(candidate.kernel()))
    if (isFoldable(instruction))
      edits.emplace_back([&] {
        auto* constant = cast<Constant>(instruction.getOperand(0));
        Type* type = constant->getType();
        Rows rows;
        for (uint64_t index = 0; index < candidate.threads() * lanesOf(type); ++index) {
          Constant* lane =
              type->isVectorTy() ? constant->getAggregateElement(index % lanesOf(type)) : constant;
          rows.push_back(isa<ConstantFP>(lane) ? cast<ConstantFP>(lane)->getValue().bitcastToAPInt()
                         : isa<ConstantInt>(lane) ? lane->getUniqueInteger()
                                                  : APInt(type->getScalarSizeInBits(), 0));
        }
        IRBuilder<> builder(&instruction);
        instruction.setOperand(0, candidate.input(builder, type, rows, Source::Divergent));
      });
  return edits;
}

Edits reuseEqual(Candidate& candidate) {
  // In a small one, that would only tie unrelated inputs together.
  constexpr unsigned large = 24;
  if (candidate.kernel().getInstructionCount() < large) return {};
  Edits edits;
  DominatorTree tree(candidate.kernel());
  std::vector<Instruction*> distinct;
  for (Instruction& instruction : instructions(candidate.kernel())) {
    const Rows* rows = candidate.recorded(&instruction);
    if (!rows || instruction.use_empty()) continue;
    auto equal = find_if(distinct, [&](Instruction* earlier) {
      return earlier->getType() == instruction.getType() && *candidate.recorded(earlier) == *rows &&
             tree.dominates(earlier, &instruction);
    });
    if (equal == distinct.end())
      distinct.push_back(&instruction);
    else
      edits.emplace_back([&, earlier = *equal] { instruction.replaceAllUsesWith(earlier); });
  }
  return edits;
}

Edits replaceByOperand(Candidate& candidate) {
  Edits edits;
  for (Instruction* instruction : candidate.instructions()) {
    if (candidate.io.contains(instruction) && !candidate.io.isIndex(instruction)) continue;
    SetVector<Value*> candidates(from_range, instruction->operand_values());
    // One step further gets past a pair of casts, or a value that is packed and unpacked.
    for (Value* operand : instruction->operand_values())
      if (auto* earlier = dyn_cast<Instruction>(operand);
          earlier && operand->getType() != instruction->getType() &&
          !candidate.io.contains(earlier))
        candidates.insert_range(earlier->operand_values());
    // And this one past a round trip through memory.
    if (auto* load = dyn_cast<LoadInst>(instruction))
      for (User* user : load->getPointerOperand()->users())
        if (auto* store = dyn_cast<StoreInst>(user)) candidates.insert(store->getValueOperand());
    for (Value* candidate : candidates)
      if (candidate->getType() == instruction->getType() && candidate != instruction &&
          !isa<Function, UndefValue>(candidate) && !instruction->use_empty())
        edits.emplace_back([=] { instruction->replaceAllUsesWith(candidate); });
  }
  return edits;
}

Edits replaceByZero(Candidate& candidate) {
  Edits edits;
  for (Instruction* instruction : candidate.instructions())
    if (!instruction->use_empty() && !instruction->getType()->isPtrOrPtrVectorTy() &&
        !instruction->getType()->isTokenTy() && !candidate.io.contains(instruction) &&
        !candidate.recorded(instruction))
      edits.emplace_back([&, instruction] { candidate.remove(instruction); });
  return edits;
}

Edits simplifyAddresses(Candidate& candidate) {
  Edits edits;
  for (Instruction& instruction : instructions(candidate.kernel())) {
    auto* element = dyn_cast<GetElementPtrInst>(&instruction);
    if (!element || element->getNumIndices() != 1 || !candidate.io.isIndex(element->getOperand(1)))
      continue;
    if (candidate.launch().grid.volume() == 1 &&
        launchQueryOf(element->getOperand(1)) != LaunchQuery::ThreadId)
      edits.emplace_back([&, element] { element->setOperand(1, candidate.threadIndex()); });
    else if (candidate.threads() == 1)
      edits.emplace_back([=] { element->replaceAllUsesWith(element->getPointerOperand()); });
  }
  return edits;
}

} // namespace lanediff::triage
