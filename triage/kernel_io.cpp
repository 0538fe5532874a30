#include "triage/kernel_io.h"

#include "core/dispatch.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/ADT/TypeSwitch.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

constexpr unsigned genericSpace = 0, globalSpace = 1;

/// Whether the cast only converts between a type and its storage.
bool isPacking(const Value* value) {
  const auto* cast = dyn_cast<CastInst>(value);
  if (!cast) return false;
  return isa<TruncInst>(cast)
             ? storageFor(cast->getDestTy()) == cast->getSrcTy()
             : isa<ZExtInst>(cast) && storageFor(cast->getSrcTy()) == cast->getDestTy();
}

} // namespace

bool isNumeric(const Type* type) {
  return (type->isIntOrIntVectorTy() || type->isFPOrFPVectorTy()) && !type->isScalableTy();
}

unsigned lanesOf(const Type* type) {
  const auto* vector = dyn_cast<FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

Type* storageFor(Type* type) {
  if (!type->isIntOrIntVectorTy()) return type;
  return type->getWithNewBitWidth(std::max<unsigned>(8, PowerOf2Ceil(type->getScalarSizeInBits())));
}

uint64_t strideOf(Type* type) {
  return PowerOf2Ceil(storageFor(type)->getScalarSizeInBits() / 8 * lanesOf(type));
}

bool isPlainParameter(const Type* type) {
  return type->isIntegerTy(32) || type->isIntegerTy(64) || type->isFloatTy() || type->isDoubleTy();
}

bool isPlain(const llvm::Argument& parameter) {
  return isPlainParameter(parameter.getType()) ||
         (parameter.getType()->isPointerTy() &&
          !(parameter.getParent() && parameter.hasPointeeInMemoryValueAttr()));
}

bool isFoldable(const Instruction& instruction) {
  return isa<BinaryOperator, UnaryOperator, CastInst, CmpInst>(instruction) &&
         all_of(instruction.operand_values(), [](const Value* operand) {
           return isa<ConstantData>(operand) && isNumeric(operand->getType());
         });
}

AtomicOrdering orderingOf(const Instruction& instruction) {
  return TypeSwitch<const Instruction*, AtomicOrdering>(&instruction)
      .Case<LoadInst, StoreInst, AtomicRMWInst, FenceInst>([](auto* i) { return i->getOrdering(); })
      .Case([](const AtomicCmpXchgInst* exchange) { return exchange->getSuccessOrdering(); })
      .Default(AtomicOrdering::NotAtomic);
}

LaunchQuery launchQueryOf(const Value* value) {
  const auto* call = dyn_cast<IntrinsicInst>(value);
  if (!call) return LaunchQuery::None;
  return StringSwitch<LaunchQuery>(call->getCalledFunction()->getName())
      .StartsWith("llvm.nvvm.read.ptx.sreg.tid.", LaunchQuery::ThreadId)
      .StartsWith("llvm.amdgcn.workitem.id.", LaunchQuery::ThreadId)
      .StartsWith("llvm.nvvm.read.ptx.sreg.ctaid.", LaunchQuery::BlockId)
      .StartsWith("llvm.amdgcn.workgroup.id.", LaunchQuery::BlockId)
      .StartsWith("llvm.nvvm.read.ptx.sreg.ntid.", LaunchQuery::Size)
      .StartsWith("llvm.nvvm.read.ptx.sreg.nctaid.", LaunchQuery::Size)
      .Cases({"llvm.amdgcn.implicitarg.ptr", "llvm.amdgcn.dispatch.ptr"}, LaunchQuery::Size)
      .Default(LaunchQuery::None);
}

KernelIO::KernelIO(const Function& kernel) {
  for (const Instruction& instruction : instructions(kernel)) {
    if (computesIndex(instruction)) {
      indices.insert(&instruction);
    } else if ((isa<LoadInst>(instruction) && isPlainAccess(instruction)) ||
               (isa<TruncInst>(instruction) && isPacking(&instruction) &&
                isInput(instruction.getOperand(0)))) {
      inputs.insert(&instruction);
    } else if (isa<StoreInst>(instruction) && isPlainAccess(instruction)) {
      const Value* stored = instruction.getOperand(0);
      if (isa<ZExtInst>(stored) && isPacking(stored) && stored->hasOneUse()) all.insert(stored);
    } else if (!isSlot(&instruction) && !isa<ReturnInst>(instruction)) {
      continue;
    }
    all.insert(&instruction);
  }
}

bool KernelIO::computesIndex(const Instruction& instruction) const {
  if (launchQueryOf(&instruction) != LaunchQuery::None) return true;
  auto isIndexOperand = [&](const Value* operand) { return isIndex(operand); };
  return is_contained<unsigned>({Instruction::Add, Instruction::Mul, Instruction::Shl,
                                 Instruction::ZExt, Instruction::SExt, Instruction::GetElementPtr,
                                 Instruction::Load},
                                instruction.getOpcode()) &&
         any_of(instruction.operands(), isIndexOperand) &&
         all_of(instruction.operands(), [&](const Value* operand) {
           return isIndex(operand) || isa<ConstantInt>(operand);
         });
}

/// A buffer, or the element of one that an index selects.
bool KernelIO::isSlot(const Value* pointer) const {
  if (const auto* element = dyn_cast<GetElementPtrInst>(pointer);
      element && element->getNumIndices() == 1 && isIndex(element->getOperand(1)))
    pointer = element->getPointerOperand();
  const auto* buffer = dyn_cast<llvm::Argument>(pointer);
  return buffer && buffer->getType()->isPointerTy() && !buffer->hasPointeeInMemoryValueAttr() &&
         is_contained({genericSpace, globalSpace}, buffer->getType()->getPointerAddressSpace());
}

bool KernelIO::isPlainAccess(const Instruction& access) const {
  Type* type = getLoadStoreType(&access);
  return !access.isAtomic() && !access.isVolatile() &&
         !access.hasMetadata(LLVMContext::MD_invariant_load) && isNumeric(type) &&
         type == storageFor(type) && isSlot(getLoadStorePointerOperand(&access)) &&
         getLoadStoreAlignment(&access) >= std::min(strideOf(type), bufferAlignment);
}

Value* KernelIO::deliveredBy(Instruction& instruction) const {
  if (!isa<StoreInst>(instruction) || !contains(&instruction)) return nullptr;
  Value* stored = instruction.getOperand(0);
  return isa<ZExtInst>(stored) && contains(stored) && !isIndex(stored)
             ? cast<ZExtInst>(stored)->getOperand(0)
             : stored;
}

} // namespace lanediff::triage
