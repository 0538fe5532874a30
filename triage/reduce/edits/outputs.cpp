// Edits that change what the kernel delivers, so that less of it is needed.
#include "triage/reduce/edits.h"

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

void removeOutputs(Candidate& candidate, std::optional<unsigned> spared) {
  for (Instruction& instruction : instructions(candidate.kernel()))
    if (const llvm::Argument* buffer = bufferWrittenBy(instruction);
        buffer && buffer->getArgNo() != spared && isOnlyWritten(buffer))
      candidate.remove(&instruction);
}

/// Copies of what the value is computed from. Where that cannot be copied, an input stands in.
class Isolator {
public:
  explicit Isolator(Candidate& candidate)
      : candidate(candidate), builder(candidate.module().getContext()) {
    Function& kernel = candidate.kernel();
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
    } else if (const Rows* rows = candidate.recorded(value)) {
      copy = candidate.input(builder, value->getType(), *rows, Source::Divergent);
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
  Candidate& candidate;
  IRBuilder<> builder;
  DenseMap<Value*, Value*> copies;
};

} // namespace

Edits slice(Candidate& candidate) {
  if (!candidate.focus.argument) return {};
  return {[&] { removeOutputs(candidate, candidate.focus.argument); }};
}

Edits removeEffects(Candidate& candidate) {
  Edits edits;
  for (Instruction* instruction : candidate.instructions())
    if (instruction->use_empty() && !instruction->isTerminator())
      edits.emplace_back([&, instruction] { candidate.remove(instruction); });
  for (llvm::Argument& parameter : candidate.kernel().args())
    if (parameter.use_empty()) edits.emplace_back([&] { candidate.remove(&parameter); });
  return edits;
}

Edits isolate(Candidate& candidate) {
  Edits edits;
  if (candidate.kernel().size() == 1 &&
      none_of(instructions(candidate.kernel()), [&](const Instruction& instruction) {
        return instruction.mayHaveSideEffects() && !candidate.io.contains(&instruction);
      }))
    return edits;
  for (Instruction& instruction : instructions(candidate.kernel()))
    if (isNumeric(instruction.getType()) && !candidate.io.contains(&instruction) &&
        Isolator::isSelfContained(instruction))
      edits.emplace_back([&] { candidate.output(Isolator(candidate).copyOf(&instruction)); });
  return edits;
}

Edits outputEarlier(Candidate& candidate) {
  Edits edits;
  for (Instruction& instruction : instructions(candidate.kernel()))
    if (isNumeric(instruction.getType()) && !instruction.isTerminator() &&
        !candidate.io.isIndex(&instruction))
      edits.emplace_back([&] {
        removeOutputs(candidate, std::nullopt);
        candidate.output(&instruction);
      });
  return edits;
}

} // namespace lanediff::triage
