// Edits that replace one value by a simpler one.
#include "triage/edits.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// Whether the source makes less of it than it is.
bool isWorthCutting(const Draft& draft, Instruction& instruction, Source source) {
  const Plumbing& plumbing = draft.plumbing;
  if (plumbing.isIndex(&instruction))
    return any_of(instruction.users(), [&](User* user) { return !plumbing.contains(user); });
  if (!plumbing.contains(&instruction)) return !instruction.use_empty();
  if (!plumbing.isInput(&instruction)) return false;
  const Value* pointer = getLoadStorePointerOperand(&instruction);
  return pointer &&
         (source == Source::Parameter || (source == Source::Uniform && isa<Instruction>(pointer)));
}

} // namespace

Edits cut(Draft& draft, Source source) {
  Edits edits;
  auto add = [&](Value& value) {
    if (source == Source::Parameter && !isPlainParameter(value.getType())) return;
    if (const Rows* rows = draft.recorded(&value))
      edits.emplace_back([&, rows, source] {
        IRBuilder<> builder(isa<Instruction>(value) ? &*Draft::after(&value)
                                                    : &draft.kernel().getEntryBlock().front());

        value.replaceUsesWithIf(
            draft.input(builder, value.getType(), *rows, source), [&](Use& use) {
              return !draft.plumbing.isIndex(&value) || !draft.plumbing.contains(use.getUser());
            });
        if (auto* parameter = dyn_cast<llvm::Argument>(&value))
          draft.remove(parameter);
        else if (value.use_empty())
          draft.remove(cast<Instruction>(&value));
      });
  };
  for (llvm::Argument& parameter : draft.kernel().args())
    if (source == Source::Uniform && !parameter.use_empty() && !isPlain(parameter)) add(parameter);
  for (Instruction& instruction : instructions(draft.kernel()))
    if (isWorthCutting(draft, instruction, source)) add(instruction);
  return edits;
}

Edits unfold(Draft& draft) {
  Edits edits;
  for (Instruction& instruction : instructions(draft.kernel()))
    if (isFoldable(instruction))
      edits.emplace_back([&] {
        auto* constant = cast<Constant>(instruction.getOperand(0));
        Type* type = constant->getType();
        Rows rows;
        for (uint64_t index = 0; index < draft.threads() * lanesOf(type); ++index) {
          Constant* lane =
              type->isVectorTy() ? constant->getAggregateElement(index % lanesOf(type)) : constant;
          rows.push_back(isa<ConstantFP>(lane) ? cast<ConstantFP>(lane)->getValue().bitcastToAPInt()
                         : isa<ConstantInt>(lane) ? lane->getUniqueInteger()
                                                  : APInt(type->getScalarSizeInBits(), 0));
        }
        IRBuilder<> builder(&instruction);
        instruction.setOperand(0, draft.input(builder, type, rows, Source::Divergent));
      });
  return edits;
}

Edits replaceByOperand(Draft& draft) {
  Edits edits;
  for (Instruction* instruction : draft.instructions()) {
    if (draft.plumbing.contains(instruction) && !draft.plumbing.isIndex(instruction)) continue;
    SetVector<Value*> candidates(from_range, instruction->operand_values());
    // One step further gets past a pair of casts, or a value that is packed and unpacked.
    for (Value* operand : instruction->operand_values())
      if (auto* earlier = dyn_cast<Instruction>(operand);
          earlier && operand->getType() != instruction->getType() &&
          !draft.plumbing.contains(earlier))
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

Edits replaceByZero(Draft& draft) {
  Edits edits;
  for (Instruction* instruction : draft.instructions())
    if (!instruction->use_empty() && !instruction->getType()->isPtrOrPtrVectorTy() &&
        !instruction->getType()->isTokenTy() && !draft.plumbing.contains(instruction) &&
        !draft.recorded(instruction))
      edits.emplace_back([&, instruction] { draft.remove(instruction); });
  return edits;
}

Edits simplifyAddresses(Draft& draft) {
  Edits edits;
  for (Instruction& instruction : instructions(draft.kernel())) {
    auto* element = dyn_cast<GetElementPtrInst>(&instruction);
    if (!element || element->getNumIndices() != 1 ||
        !draft.plumbing.isIndex(element->getOperand(1)))
      continue;
    if (draft.launch().grid.volume() == 1 &&
        launchQueryOf(element->getOperand(1)) != LaunchQuery::ThreadId)
      edits.emplace_back([&, element] { element->setOperand(1, draft.threadIndex()); });
    else if (draft.threads() == 1)
      edits.emplace_back([=] { element->replaceAllUsesWith(element->getPointerOperand()); });
  }
  return edits;
}

} // namespace lanediff::triage
