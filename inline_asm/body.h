// The function that a statement is translated into, with its operands in registers.
#pragma once

#include "executors/emulation/trap.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>

namespace lanediff::inline_asm {

using emulation::unsupported;

/// A register is a variable of an integer type.
using Register = llvm::AllocaInst*;

class Body : public llvm::IRBuilder<> {
public:
  struct Operand {
    /// Null for an immediate, and for memory.
    Register place = nullptr;
    /// The first letter of its constraint.
    char kind = 0;
    bool isOutput = false, isEarlyClobber = false, isTied = false;
    llvm::Type* type = nullptr;
    const llvm::Constant* immediate = nullptr;
  };

  Body(const llvm::CallInst& statement, llvm::Function& function);

  /// With `%operand_N` for a register operand, and immediates written out.
  std::string text() const;
  /// Null if the name is not one of those.
  const Operand* operandNamed(llvm::StringRef name) const;
  bool clobbers(llvm::StringRef name) const;

  Register declare(unsigned width);
  llvm::Value* read(Register place) { return CreateLoad(place->getAllocatedType(), place); }
  /// Cuts a value that is wider than the register. Above a narrower one, the bits are unspecified.
  void write(Register place, llvm::Value* value);
  /// The same bits, or the lowest of them, as another type.
  llvm::Value* as(llvm::Value* value, llvm::Type* type);
  llvm::BasicBlock* newBlock() { return llvm::BasicBlock::Create(Context, "", &function); }
  llvm::Module& module() const { return *function.getParent(); }

  /// Returns the outputs.
  void finish();

  const llvm::CallInst& statement;
  llvm::Function& function;

private:
  unsigned widthOf(llvm::Type* type) const;
  unsigned registerWidth(char kind, llvm::Type* type) const;

  const llvm::InlineAsm& assembly;
  llvm::SmallVector<Operand> operands;
  llvm::SmallVector<Register> registers;
};

void translatePtx(Body& body);
void translateAmdgpu(Body& body);

} // namespace lanediff::inline_asm
