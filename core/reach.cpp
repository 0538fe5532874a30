#include "core/reach.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff {

SetVector<const GlobalValue*> reachableFrom(const Function& kernel) {
  SetVector<const Constant*> seen;
  auto visitOperands = [&](const User& user) {
    for (const Value* operand : user.operand_values())
      if (isa_and_present<Constant>(operand) && !isa<ConstantData>(operand))
        seen.insert(cast<Constant>(operand));
  };

  SetVector<const GlobalValue*> globals;
  seen.insert(&kernel);
  // NOLINTNEXTLINE(modernize-loop-convert): `seen` grows as we go.
  for (size_t next = 0; next < seen.size(); ++next) {
    const Constant* constant = seen[next];
    if (const auto* global = dyn_cast<GlobalValue>(constant)) globals.insert(global);
    visitOperands(*constant);
    if (const auto* function = dyn_cast<Function>(constant))
      for (const Instruction& instruction : instructions(function)) visitOperands(instruction);
  }
  return globals;
}

} // namespace lanediff
