// Edits that remove instructions.
#include "triage/edits.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// The kernel's buffer that a store writes to, if that is plain to see.
const llvm::Argument* bufferWrittenBy(const Instruction& instruction) {
  const auto* store = dyn_cast<StoreInst>(&instruction);
  return store ? dyn_cast<llvm::Argument>(getUnderlyingObject(store->getPointerOperand(), 0))
               : nullptr;
}

bool isOnlyWritten(const Value* pointer) {
  return all_of(pointer->uses(), [](const Use& use) {
    if (isa<StoreInst>(use.getUser())) return use.getOperandNo() == 1;
    return isa<GetElementPtrInst, AddrSpaceCastInst>(use.getUser()) && isOnlyWritten(use.getUser());
  });
}

bool isOnlyRead(const Value* pointer) {
  return pointer->hasUseList() && all_of(pointer->users(), [](const User* user) {
    return isa<LoadInst>(user) || (isa<GEPOperator, AddrSpaceCastOperator>(user) && isOnlyRead(user));
  });
}

void removeOutputs(Draft& draft, std::optional<unsigned> spared) {
  for (Instruction& instruction : instructions(draft.kernel()))
    if (const llvm::Argument* buffer = bufferWrittenBy(instruction);
        buffer && buffer->getArgNo() != spared && isOnlyWritten(buffer))
      draft.remove(&instruction);
}

/// Copies of what the value is computed from. Where that cannot be copied, an input stands in.
class Isolator {
public:
  explicit Isolator(Draft& draft) : draft(draft), builder(draft.module().getContext()) {
    Function& kernel = draft.kernel();
    builder.SetInsertPoint(BasicBlock::Create(kernel.getContext(), "", &kernel, &kernel.front()));
    builder.SetInsertPoint(builder.CreateRetVoid());
  }

  Value* copyOf(Value* value) {
    auto* instruction = dyn_cast<Instruction>(value);
    if (!instruction) return value;
    if (Value* known = copies.lookup(value)) return known;
    Value* copy = PoisonValue::get(value->getType());
    if (isSelfContained(*instruction)) {
      Instruction* clone = instruction->clone();
      for (Use& operand : clone->operands()) operand = copyOf(operand);
      copy = builder.Insert(clone, instruction->getName());
    } else if (const Rows* rows = draft.recorded(value)) {
      copy = draft.input(builder, value->getType(), *rows, Source::Divergent);
    }
    return copies[value] = copy;
  }

  static bool isSelfContained(const Instruction& instruction) {
    if (const auto* load = dyn_cast<LoadInst>(&instruction)) {
      const Value* object = getUnderlyingObject(load->getPointerOperand(), 0);
      return !isa<PHINode, SelectInst, AllocaInst, LoadInst>(object) && isOnlyRead(object);
    }
    return !isa<PHINode, AllocaInst>(instruction) && !instruction.mayReadOrWriteMemory() &&
           (!isa<CallBase>(instruction) || isa<IntrinsicInst>(instruction));
  }

private:
  Draft& draft;
  IRBuilder<> builder;
  DenseMap<Value*, Value*> copies;
};

/// Whether the source makes less of it than it is.
bool isWorthCutting(const Draft& draft, Instruction& instruction, Source source) {
  const Plumbing& plumbing = draft.plumbing;
  if (plumbing.isIndex(&instruction))
    return any_of(instruction.users(), [&](User* user) { return !plumbing.contains(user); });
  if (!plumbing.contains(&instruction)) return !instruction.use_empty();
  if (!plumbing.isInput(&instruction)) return false;
  const Value* pointer = getLoadStorePointerOperand(&instruction);
  return pointer && (source == Source::Parameter ||
                     (source == Source::Uniform && isa<Instruction>(pointer)));
}

} // namespace

Edits slice(Draft& draft) {
  if (!draft.focus.argument) return {};
  return {[&] { removeOutputs(draft, draft.focus.argument); }};
}

Edits removeEffects(Draft& draft) {
  Edits edits;
  for (Instruction* instruction : draft.instructions())
    if (instruction->use_empty() && !instruction->isTerminator())
      edits.emplace_back([&, instruction] { draft.remove(instruction); });
  for (llvm::Argument& parameter : draft.kernel().args())
    if (parameter.use_empty()) edits.emplace_back([&] { draft.remove(&parameter); });
  return edits;
}

Edits isolate(Draft& draft) {
  Edits edits;
  if (draft.kernel().size() == 1 &&
      none_of(instructions(draft.kernel()), [&](const Instruction& instruction) {
        return instruction.mayHaveSideEffects() && !draft.plumbing.contains(&instruction);
      }))
    return edits;
  for (Instruction& instruction : instructions(draft.kernel()))
    if (isNumeric(instruction.getType()) && !draft.plumbing.contains(&instruction) &&
        Isolator::isSelfContained(instruction))
      edits.emplace_back([&] { draft.output(Isolator(draft).copyOf(&instruction)); });
  return edits;
}

Edits outputEarlier(Draft& draft) {
  Edits edits;
  for (Instruction& instruction : instructions(draft.kernel()))
    if (isNumeric(instruction.getType()) && !instruction.isTerminator() &&
        !draft.plumbing.isIndex(&instruction))
      edits.emplace_back([&] {
        removeOutputs(draft, std::nullopt);
        draft.output(&instruction);
      });
  return edits;
}

Edits cut(Draft& draft, Source source) {
  Edits edits;
  auto add = [&](Value& value) {
    if (source == Source::Parameter && !isPlainParameter(value.getType())) return;
    if (const Rows* rows = draft.recorded(&value))
      edits.emplace_back([&, rows, source] {
        IRBuilder<> builder(isa<Instruction>(value) ? &*Draft::after(&value)
                                                    : &draft.kernel().getEntryBlock().front());
        
        value.replaceUsesWithIf(draft.input(builder, value.getType(), *rows, source), [&](Use& use) {
          return !draft.plumbing.isIndex(&value) || !draft.plumbing.contains(use.getUser());
        });
        if (auto* parameter = dyn_cast<llvm::Argument>(&value)) draft.remove(parameter);
 else if (value.use_empty()) draft.remove(cast<Instruction>(&value));
      });
  };
  for (llvm::Argument& parameter : draft.kernel().args())
    if (source == Source::Uniform && !parameter.use_empty() && !isPlain(parameter))
      add(parameter);
  for (Instruction& instruction : instructions(draft.kernel()))
    if (isWorthCutting(draft, instruction, source)) add(instruction);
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
    if (!element || element->getNumIndices() != 1 || !draft.plumbing.isIndex(element->getOperand(1)))
      continue;
    if (draft.launch().grid.volume() == 1 && launchQueryOf(element->getOperand(1)) != LaunchQuery::ThreadId)
      edits.emplace_back([&, element] { element->setOperand(1, draft.threadIndex()); });
    else if (draft.threads() == 1)
      edits.emplace_back([=] { element->replaceAllUsesWith(element->getPointerOperand()); });
  }
  return edits;
}

} // namespace lanediff::triage
