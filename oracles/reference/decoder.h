// Turns instructions into actions, by a table with one entry per opcode or intrinsic.
#pragma once

#include "oracles/reference/block_order.h"
#include "oracles/reference/machine.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/Support/Regex.h>

namespace lanediff::reference {

class Decoder {
public:
  Decoder(Machine& machine, Routine& routine) : machine(machine), routine(routine) {}

  void decodeFunction(const llvm::Function& function);
  /// Decodes an instruction that belongs to no function as the routine's only one.
  void decodeAlone(const llvm::Instruction& alone);

  // The rest is for table entries, and is about the instruction being decoded.

  template <class T = llvm::Instruction> const T& instruction() const {
    return *llvm::cast<T>(current);
  }
  llvm::Type* type() const { return current->getType(); }
  llvm::Type* typeOf(unsigned operand) const { return current->getOperand(operand)->getType(); }
  /// Of a scalar or a vector's element.
  unsigned widthOf(llvm::Type* type) const {
    return machine.dataLayout.getTypeSizeInBits(type->getScalarType());
  }
  /// An operand that the verifier requires to be a constant.
  uint64_t immediate(unsigned operand) const {
    return llvm::cast<llvm::ConstantInt>(current->getOperand(operand))->getZExtValue();
  }
  /// The dotted parts of the callee's name, counted from the one after `llvm.nvvm`.
  llvm::StringRef namePart(unsigned index) const;
  bool nameHas(llvm::StringRef part) const;
  /// For a call, the number of arguments.
  unsigned operandCount() const;

  Slot operand(unsigned index);
  void replaceOperand(unsigned index, Slot slot) { checkedArguments[index] = slot; }
  Slot result() { return slotOf(current); }
  Slot slotOf(const llvm::Value* value);
  /// Registers that are free again after this instruction.
  Slot temporary(uint32_t size);

  void emit(Action action);
  void emitCopy(Slot to, Slot from);
  void addCost(uint64_t cost) { block->cost += cost; }
  const BlockOrder& order() const { return *blockOrder; }

  Machine& machine;
  Routine& routine;

private:
  void decodeBlock(const llvm::BasicBlock& source);
  void decode(const llvm::Instruction& instruction);
  Slot allocate(uint32_t size);
  void release(Slot slot) { freeRegisters[slot.size].push_back(slot.first); }

  const llvm::Instruction* current = nullptr;
  Routine::Block* block = nullptr;
  std::optional<BlockOrder> blockOrder;
  llvm::DenseMap<const llvm::Value*, Slot> slots;
  /// Such as the arguments that a call's attributes may have turned to poison.
  llvm::SmallDenseMap<unsigned, Slot> checkedArguments;
  llvm::SmallVector<Slot> temporaries;
  /// Values that no other block reads share registers, to keep the register file in the cache.
  llvm::DenseMap<const llvm::Value*, const llvm::Instruction*> lastLocalUse;
  llvm::DenseMap<uint32_t, llvm::SmallVector<uint32_t>> freeRegisters;
};

/// An instruction's opcode, or an intrinsic.
struct Opcode {
  Opcode(llvm::Instruction::TermOps opcode) : key(opcode) {}
  Opcode(llvm::Instruction::UnaryOps opcode) : key(opcode) {}
  Opcode(llvm::Instruction::BinaryOps opcode) : key(opcode) {}
  Opcode(llvm::Instruction::MemoryOps opcode) : key(opcode) {}
  Opcode(llvm::Instruction::CastOps opcode) : key(opcode) {}
  Opcode(llvm::Instruction::OtherOps opcode) : key(opcode) {}
  Opcode(llvm::Intrinsic::ID intrinsic) : key(llvm::Instruction::OtherOpsEnd + intrinsic) {}
  explicit Opcode(const llvm::Instruction& instruction);

  unsigned key;
};

class InstructionTable {
public:
  using Entry = llvm::unique_function<void(Decoder&) const>;

  /// One for blocks that run in turn, and one for threads that are interleaved.
  static const InstructionTable& get(bool isInterleaved);

  void add(Opcode opcode, Entry entry) { entries[opcode.key] = std::move(entry); }
  /// For a family of NVVM intrinsics, whose names `pattern` matches after `llvm.nvvm.`, or for
  /// the functions of a vendor's library or driver.
  void addNamed(const llvm::Twine& pattern, Entry entry) {
    named.emplace_back(llvm::Regex(("^(" + pattern + ")$").str()), std::move(entry));
  }
  /// Traps, naming the instruction or intrinsic, if there is no entry.
  const Entry& find(const llvm::Instruction& instruction) const;

private:
  llvm::DenseMap<unsigned, Entry> entries;
  std::vector<std::pair<llvm::Regex, Entry>> named;
  /// Of each name that has been looked for among those. Null if there is none.
  mutable llvm::StringMap<const Entry*> matches;
};

} // namespace lanediff::reference
