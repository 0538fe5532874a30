#include "campaign/guidance/novelty.h"

#include "core/random.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::campaign {
namespace {

/// Compiling an empty kernel costs about as much as this many instructions.
constexpr unsigned overhead = 60;

/// The operation and the size of its elements. Lanes and odd widths make little new code.
uint64_t kindOf(const Value& value) {
  const Type* type = value.getType();
  uint64_t kind = value.getValueID();
  if (const auto* call = dyn_cast<IntrinsicInst>(&value)) kind |= call->getIntrinsicID() << 8;
  if (const auto* comparison = dyn_cast<CmpInst>(&value)) kind |= comparison->getPredicate() << 8;
  if (const auto* update = dyn_cast<AtomicRMWInst>(&value)) kind |= update->getOperation() << 8;
  return kind << 16 | type->getScalarType()->getTypeID() << 8 | type->isVectorTy() << 7 |
         Log2_32_Ceil(std::max(type->getScalarSizeInBits(), 1U));
}

} // namespace

std::vector<unsigned> Novelty::pairsIn(const Module& module) const {
  std::vector<unsigned> pairs;
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function))
      for (const Value* operand : instruction.operand_values())
        pairs.push_back(Random(kindOf(instruction), kindOf(*operand)).below(seen.size()));
  sort(pairs);
  pairs.erase(unique(pairs), pairs.end());
  return pairs;
}

double Novelty::promiseOf(const Module& module) const {
  return double(count_if(pairsIn(module), [&](unsigned pair) { return !seen.test(pair); })) /
         (overhead + module.getInstructionCount());
}

void Novelty::choose(const Module& module) {
  for (unsigned pair : pairsIn(module)) seen.set(pair);
}

} // namespace lanediff::campaign
