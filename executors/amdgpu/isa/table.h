// The one table of instructions that serves every processor. The disassembler decides which of
// them a processor has; where generations spell one differently, it has several names.
#pragma once

#include "executors/amdgpu/isa/vector_op.h"
#include "executors/amdgpu/wave.h"

#include <llvm/ADT/StringMap.h>

#include <functional>

namespace lanediff::amdgpu {

using decoded::Counter;
using decoded::File;
using decoded::Flow;

/// Takes a statement's operands and modifiers, and returns what the instruction does.
using Binder = std::function<Action(Statement&)>;

/// `names` is always a list of mnemonics, separated by spaces.
class Table {
public:
  static const Table& get();

  void add(const llvm::Twine& names, const Binder& binder);
  void add(const llvm::Twine& names, const VectorOp& op);

  /// Fills in the effects. Traps if the table lacks the instruction, or this form of it.
  Instruction bind(llvm::StringRef text, llvm::ArrayRef<u8> encoding, const Kernel& kernel,
                   decoded::Effects& effects) const;

  /// Every mnemonic, with its operation if it is one of the vector ALU.
  std::map<llvm::StringRef, const VectorOp*> operations() const;

private:
  using Entry = std::variant<Binder, VectorOp>;

  void insert(const llvm::Twine& names, const Entry& entry);
  const Entry& find(llvm::StringRef mnemonic) const;
  Action bindSingle(Statement& statement) const;
  /// Binds the two halves of a `v_dual_*` instruction.
  Action bindDual(Statement& first, Statement& second) const;

  llvm::StringMap<Entry> entries;
};

void addScalarInstructions(Table& table);
void addControlInstructions(Table& table);
void addWaitInstructions(Table& table);
void addModeInstructions(Table& table);
void addScalarLoads(Table& table);
void addMatrixInstructions(Table& table);
void addNarrowFloatInstructions(Table& table);
void addIntegerInstructions(Table& table);
void addBitInstructions(Table& table);
void addCompareInstructions(Table& table);
void addFloatInstructions(Table& table);
void addDivisionInstructions(Table& table);
void addConversionInstructions(Table& table);
void addDotInstructions(Table& table);
void addLaneInstructions(Table& table);
void addTransferInstructions(Table& table);
void addAtomicInstructions(Table& table);

} // namespace lanediff::amdgpu
