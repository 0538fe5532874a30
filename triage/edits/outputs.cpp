// Edits that change what the kernel delivers, so that less of it is needed.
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
           return isa<LoadInst>(user) ||
                  (isa<GEPOperator, AddrSpaceCastOperator>(user) && isOnlyRead(user));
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

} // namespace lanediff::triage
