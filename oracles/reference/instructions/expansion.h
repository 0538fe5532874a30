// Intrinsics that LangRef defines by other instructions. The reference runs those.
#pragma once

#include "oracles/reference/decoder.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>

namespace lanediff::reference {

/// Builds the body of a function that takes the call's arguments, up to the first that is metadata.
class Expansion : public llvm::IRBuilder<> {
public:
  Expansion(const llvm::IntrinsicInst& call, llvm::Module& module);

  llvm::Value* in(unsigned index) const { return function.getArg(index); }
  uint64_t immediate(unsigned index) const {
    return llvm::cast<llvm::ConstantInt>(call.getArgOperand(index))->getZExtValue();
  }
  llvm::Type* type() const { return call.getType(); }
  void when(llvm::Value* condition, llvm::function_ref<void()> body);
  /// Whichever the compiler likes.
  llvm::Value* either(llvm::Value* a, llvm::Value* b) {
    return CreateSelect(CreateFreeze(llvm::PoisonValue::get(getInt1Ty())), a, b);
  }

  const llvm::IntrinsicInst& call;
  llvm::Function& function;
};

/// `expand` returns the result, or null if there is none.
void addExpansion(InstructionTable& table, llvm::Intrinsic::ID id,
                  const std::function<llvm::Value*(Expansion&)>& expand);

} // namespace lanediff::reference
