#include "triage/size.h"

#include "triage/everyday.h"
#include "triage/kernel_io.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

uint64_t costOf(const Type* type) {
  if (!isNumeric(type)) return 0;
  unsigned width = type->getScalarSizeInBits();
  uint64_t cost = width == 1 || width == 32 ? 0
                  : !isPowerOf2_32(width)   ? 5
                  : width == 64             ? 1
                  : width == 16             ? 2
                                            : 4;
  return cost + type->getScalarType()->isBFloatTy() + (type->isVectorTy() ? 8 + lanesOf(type) : 0);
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

uint64_t nonZerosIn(const Constant& constant) {
  if (constant.isNullValue() || isa<UndefValue>(constant)) return 0;
  if (!isa<ConstantAggregate, ConstantDataSequential>(constant)) return 1;
  uint64_t count = 0;
  for (unsigned index = 0; const Constant* element = constant.getAggregateElement(index); ++index)
    count += nonZerosIn(*element);
  return count;
}

} // namespace

Size sizeOf(const Case& testCase) {
  const Module& module = *testCase.module;
  Size size{.exoticParts = exoticPartsOf(module),
            .details = module.size() + module.named_metadata_size(),
            .threads = testCase.threads(),
            .arguments = testCase.launch.args.size()};
  for (const GlobalVariable& variable : module.globals()) {
    ++size.details;
    if (variable.hasInitializer())
      size.tableSize += module.getDataLayout().getTypeAllocSize(variable.getValueType()) +
                        nonZerosIn(*variable.getInitializer());
  }

  for (const llvm::Argument& parameter : testCase.kernel().args())
    size.operations += !isPlain(parameter);

  KernelIO io(testCase.kernel());
  for (const Function& function : module) {
    if (function.isDeclaration()) continue;
    size.details +=
        detailsOf(function.getAttributes()) + function.arg_size() + function.hasMetadata();
    for (const Instruction& instruction : instructions(function)) {
      ++size.instructions;
      size.details += detailsOf(instruction);
      uint64_t cost = costOf(instruction.getType());
      for (const Value* operand : instruction.operands()) cost += costOf(operand->getType());
      if (io.contains(&instruction)) {
        size.ioTypeCost += cost;
        continue;
      }
      size.typeCost += cost;
      size.operations += isFoldable(instruction);
      if (const auto* call = dyn_cast<CallBase>(&instruction))
        size.operations += call->isIndirectCall();
      if (instruction.isTerminator()) size.operations += instruction.getNumSuccessors();
      size.operations += 1 + count_if(instruction.operands(),
                                      [&](const Value* operand) { return io.isIndex(operand); });
    }
  }

  for (const Argument& argument : testCase.launch.args) {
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
