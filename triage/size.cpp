#include "triage/size.h"

#include "triage/plumbing.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

uint64_t oddityOf(const Type* type) {
  if (!isNumeric(type)) return 0;
  unsigned width = type->getScalarSizeInBits();
  uint64_t oddity = width == 1 || width == 32 ? 0
                    : !isPowerOf2_32(width)   ? 5
                    : width == 64             ? 1
                    : width == 16             ? 2
                                              : 4;
  return oddity + type->getScalarType()->isBFloatTy() +
         (type->isVectorTy() ? 8 + lanesOf(type) : 0);
}

uint64_t detailsOf(const AttributeList& attributes) {
  return sum_of(map_range(attributes, std::mem_fn(&AttributeSet::getNumAttributes)), uint64_t{0});
}

uint64_t detailsOf(const Instruction& instruction) {
  uint64_t details = std::popcount(instruction.getRawSubclassOptionalData()) +
                     instruction.hasMetadata() + instruction.isVolatile();
  if (const auto* call = dyn_cast<CallBase>(&instruction))
    details += detailsOf(call->getAttributes());
  if (std::optional<SyncScope::ID> scope = getAtomicSyncScopeID(&instruction))
    details += 1 + (*scope != SyncScope::System) + unsigned(orderingOf(instruction));
  return details;
}

} // namespace

Size sizeOf(const Specimen& specimen) {
  const Module& module = *specimen.module;
  Size size{.details = module.size() + module.named_metadata_size(),
            .threads = specimen.threads(),
            .arguments = specimen.launch.args.size()};
  for (const GlobalVariable& variable : module.globals())
    size.details += variable.hasInitializer() && !variable.getInitializer()->isNullValue() ? 2 : 1;

  for (const llvm::Argument& parameter : specimen.kernel().args())
    size.operations += !isPlain(parameter);

  Plumbing plumbing(specimen.kernel());
  for (const Function& function : module) {
    if (function.isDeclaration()) continue;
    size.details += detailsOf(function.getAttributes()) + function.arg_size();
    for (const Instruction& instruction : instructions(function)) {
      ++size.instructions;
      size.details += detailsOf(instruction);
      uint64_t oddity = oddityOf(instruction.getType());
      for (const Value* operand : instruction.operands()) oddity += oddityOf(operand->getType());
      if (plumbing.contains(&instruction)) {
        size.plumbingOddity += oddity;
        continue;
      }
      size.typeOddity += oddity;
      size.operations += isFoldable(instruction);
      if (instruction.isTerminator()) size.operations += instruction.getNumSuccessors();
      size.operations += 1 + count_if(instruction.operands(), [&](const Value* operand) {
                           return plumbing.isIndex(operand);
                         });
    }
  }

  for (const Argument& argument : specimen.launch.args) {
    if (const auto* buffer = std::get_if<Buffer>(&argument)) {
      size.bufferBytes += buffer->size();
      size.inputBits += buffer->seed ? 8 * buffer->size() : 0;
      for (uint8_t byte : buffer->values) size.inputBits += std::popcount(byte);
    } else {
      for (const APInt& lane : std::get<Immediate>(argument).lanes)
        size.inputBits += lane.popcount();
    }
  }
  return size;
}

} // namespace lanediff::triage
