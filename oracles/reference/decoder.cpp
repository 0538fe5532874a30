#include "oracles/reference/decoder.h"

#include "oracles/reference/constants.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/interleaving/interleaving.h"
#include "oracles/reference/promises.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::reference {

namespace {

/// Empty unless the instruction calls an NVVM intrinsic, or a function of a vendor's library or
/// driver.
StringRef nvvmNameOf(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  const Function* callee = call ? call->getCalledFunction() : nullptr;
  if (!callee) return "";
  StringRef name = callee->getName();
  if (callee->getIntrinsicID()) return name.consume_front("llvm.nvvm.") ? name : "";
  bool isKnown = name.starts_with("__nv") || name.starts_with("__ocml_") ||
                 name.starts_with("__ockl_") ||
                 (callee->isDeclaration() && is_contained(cudaSystemCalls, name));
  return isKnown ? name : "";
}

} // namespace

Opcode::Opcode(const Instruction& instruction) : key(instruction.getOpcode()) {
  const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction);
  if (intrinsic && intrinsic->getIntrinsicID() != Intrinsic::not_intrinsic)
    *this = Opcode(intrinsic->getIntrinsicID());
}

const InstructionTable& InstructionTable::get(bool isInterleaved) {
  auto make = [](std::initializer_list<void (*)(InstructionTable&)> families) {
    InstructionTable all;
    addIntegerInstructions(all);
    addFloatInstructions(all);
    addMoveInstructions(all);
    addPointerInstructions(all);
    addMemoryInstructions(all);
    addMaskedAccesses(all);
    addAtomicInstructions(all);
    addControlInstructions(all);
    addLaunchIntrinsics(all);
    addMathFunctions(all);
    addRuntimeFunctions(all);
    addVariadicInstructions(all);
    addExpandedIntrinsics(all);
    addVectorIntrinsics(all);
    addNVVMWarpIntrinsics(all);
    addNVVMFloatIntrinsics(all);
    addNVVMConversionIntrinsics(all);
    addNVVMIntegerIntrinsics(all);
    addAMDGCNWaveIntrinsics(all);
    addAMDGCNScalarIntrinsics(all);
    addAMDGCNFloatIntrinsics(all);
    addAMDGCNMatrixIntrinsics(all);
    addNVVMMatrixIntrinsics(all);
    addBufferResources(all);
    addBufferIntrinsics(all);
    for (auto add : families) add(all);
    return all;
  };
  if (isInterleaved) {
    static const InstructionTable interleaved = make({addWaitingBarriers, addClusterIntrinsics});
    return interleaved;
  }
  static const InstructionTable inTurn = make({addBarrierIntrinsics, addNVVMAsyncIntrinsics});
  return inTurn;
}

const InstructionTable::Entry& InstructionTable::find(const Instruction& instruction) const {
  auto found = entries.find(Opcode(instruction).key);
  StringRef name = nvvmNameOf(instruction);
  if (!name.empty() && (found == entries.end() || !isa<IntrinsicInst>(instruction))) {
    auto [match, isNew] = matches.try_emplace(name, nullptr);
    for (const auto& [pattern, entry] : named)
      if (isNew && !match->second && pattern.match(name)) match->second = &entry;
    if (match->second) return *match->second;
  }
  if (found != entries.end()) return found->second;
  if (const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction))
    unsupported("the intrinsic " + intrinsic->getCalledFunction()->getName());
  unsupported(Twine("the instruction ") + instruction.getOpcodeName());
}

StringRef Decoder::namePart(unsigned index) const {
  return *std::next(split(nvvmNameOf(*current), '.').begin(), index);
}

bool Decoder::nameHas(StringRef part) const {
  return is_contained(split(nvvmNameOf(*current), '.'), part);
}

unsigned Decoder::operandCount() const {
  const auto* call = dyn_cast<CallBase>(current);
  return call ? call->arg_size() : current->getNumOperands();
}

Slot Decoder::allocate(uint32_t size) {
  if (routine.registers > (uint32_t{1} << 26)) unsupported("a function with too many values");
  return {.first = std::exchange(routine.registers, routine.registers + size), .size = size};
}

Slot Decoder::temporary(uint32_t size) {
  SmallVector<uint32_t>& free = freeRegisters[size];
  return temporaries.emplace_back(free.empty() ? allocate(size)
                                               : Slot{.first = free.pop_back_val(), .size = size});
}

Slot Decoder::slotOf(const Value* value) {
  if (const auto* constant = dyn_cast<llvm::Constant>(value)) return evaluate(machine, *constant);
  if (auto found = slots.find(value); found != slots.end()) return found->second;
  uint32_t size = machine.layoutOf(value->getType()).fields.size();
  if (!lastLocalUse.contains(value)) return slots[value] = allocate(size);
  temporary(size);
  return slots[value] = temporaries.pop_back_val();
}

Slot Decoder::operand(unsigned index) {
  auto checked = checkedArguments.find(index);
  return checked != checkedArguments.end() ? checked->second : slotOf(current->getOperand(index));
}

void Decoder::emit(Action action) { block->steps.push_back({std::move(action), current}); }

void Decoder::emitCopy(Slot to, Slot from) {
  emit([=](Frame& frame) { frame.copy(to, frame, from, frame.active); });
}

void Decoder::decode(const Instruction& instruction) {
  const InstructionTable::Entry& entry =
      InstructionTable::get(machine.interleaving).find(instruction);
  current = &instruction;
  checkedArguments.clear();
  if (const auto* call = dyn_cast<CallInst>(current))
    for (unsigned index = 0; index < call->arg_size(); ++index)
      if (Promises promises(call->getParamAttributes(index)); promises.any()) {
        Slot argument = operand(index), checked = temporary(argument.size);
        emitCopy(checked, argument);
        promises.enforce(*this, checked, typeOf(index));
        checkedArguments[index] = checked;
      }

  if (!decodeBufferPointers(*this)) entry(*this);
  if (Promises promises(instruction); promises.any()) promises.enforce(*this, result(), type());

  // Long vectors and aggregates cost more, so that the step budget bounds time.
  uint64_t cells = result().size;
  for (const Value* used : instruction.operand_values())
    if (used->getType()->isVectorTy() || used->getType()->isAggregateType())
      cells = std::max<uint64_t>(cells, slotOf(used).size);
  addCost(1 + cells / 8);
}

void Decoder::decodeBlock(const BasicBlock& source) {
  lastLocalUse.clear();
  for (const Instruction& instruction : source) {
    for (const Value* used : instruction.operand_values())
      if (auto found = lastLocalUse.find(used); found != lastLocalUse.end())
        found->second = &instruction;
    // A thread is known to be stuck by its registers, so then none is used twice.
    if (!machine.interleaving && !isa<PHINode>(instruction) &&
        all_of(instruction.users(), [&](const User* user) {
          return !isa<PHINode>(user) && cast<Instruction>(user)->getParent() == &source;
        }))
      lastLocalUse[&instruction] = &instruction;
  }

  auto releaseIfDead = [&](const Value* value) {
    if (lastLocalUse.lookup(value) != current) return;
    release(slotOf(value));
    lastLocalUse.erase(value);
  };
  for (const Instruction& instruction : source) {
    machine.instruction = &instruction;
    decode(instruction);
    for (const Value* used : instruction.operand_values()) releaseIfDead(used);
    releaseIfDead(&instruction);
    while (!temporaries.empty()) release(temporaries.pop_back_val());
  }
}

void Decoder::decodeFunction(const Function& function) {
  blockOrder.emplace(function,
                     machine.interleaving && machine.interleaving->schedule.mirrorsBranches());
  routine.irreducible = blockOrder->irreducible;
  routine.blocks.resize(blockOrder->entries.size());
  routine.result = allocate(machine.layoutOf(function.getReturnType()).fields.size());

  if (function.isVarArg()) routine.variadic = allocate(1);
  block = &routine.blocks.front();
  current = &function.getEntryBlock().front();
  for (const Argument& parameter : function.args()) {
    routine.parameters.push_back(slotOf(&parameter));
    if (Promises promises(parameter.getAttributes()); promises.any())
      promises.enforce(*this, slotOf(&parameter), parameter.getType());
  }

  for (auto [entry, decoded] : zip(blockOrder->entries, routine.blocks)) {
    block = &decoded;
    if (!entry.isLatch) {
      decodeBlock(*entry.block);
      continue;
    }
    emit([header = blockOrder->indexOf(entry.block)](Frame& frame) {
      frame.enqueue(header, frame.active);
    });
  }
}

void Decoder::decodeAlone(const Instruction& alone) {
  block = &routine.blocks.emplace_back();
  decode(alone);
  routine.result = result();
}

} // namespace lanediff::reference
