// Addresses as values: in constant expressions, compared, subtracted, tested and passed round.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/regions.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

constexpr unsigned tableLength = 8;

GlobalVariable* newTable(Builder& b, Constant* contents, Space space) {
  // PTX has fewer letters for its names than IR does.
  StringRef name = b.choose.weighted<StringRef>({{"words", 8}, {"tile.words", 2}, {"$words", 1}});
  auto linkage = b.choose.oneOf({GlobalValue::InternalLinkage, GlobalValue::PrivateLinkage,
                                 GlobalValue::ExternalLinkage, GlobalValue::WeakODRLinkage,
                                 GlobalValue::LinkOnceODRLinkage});
  if (name.contains('.') && !b.rarely()) linkage = GlobalValue::InternalLinkage;
  auto* table = new GlobalVariable(b.frame.module(), contents->getType(), /*isConstant=*/false,
                                   linkage, contents, name + Twine(b.frame.module().global_size()),
                                   nullptr, GlobalValue::NotThreadLocal, unsigned(space));
  if (!table->hasLocalLinkage()) table->setVisibility(GlobalValue::ProtectedVisibility);
  table->setAlignment(Align(32));
  return table;
}

GlobalVariable* newWords(Builder& b) {
  Space space = b.choose.chance(70) ? Space::Global : Space::Constant;
  return newTable(b, constantOf(b, ArrayType::get(b.getInt32Ty(), tableLength)), space);
}

Constant* numberOf(Builder& b, Constant* table, unsigned index) {
  Constant* element =
      ConstantExpr::getInBoundsGetElementPtr(b.getInt32Ty(), table, b.getInt64(index));
  return ConstantExpr::getPtrToInt(ConstantExpr::getPointerCast(element, b.getPtrTy()),
                                   b.getInt64Ty());
}

/// As an operand, or from an initializer that the compiler cannot read for itself.
Value* inCodeOrData(Builder& b, Constant* expression) {
  if (b.choose.chance(50)) return expression;
  Constant* contents = expression;
  if (b.choose.chance(40))
    contents = ConstantStruct::getAnon({expression, constantOf(b, b.getInt8Ty())});
  Space space = b.choose.chance(70) ? Space::Global : Space::Constant;
  return b.CreateAlignedLoad(expression->getType(), newTable(b, contents, space), Align(8),
                             /*isVolatile=*/true);
}

Value* addressExpression(Builder& b) {
  GlobalVariable* words = newWords(b);
  unsigned index = b.choose.below(tableLength), other = b.choose.below(tableLength);
  Constant* number = numberOf(b, words, index);
  switch (b.choose.below(4)) {
  case 0: {
    // Only the bits within its alignment are the same wherever it lies.
    Type* narrow = b.getIntNTy(b.choose.oneOf({8, 16, 32, 32}));
    Constant* low = ConstantExpr::getTrunc(number, narrow);
    // A code object may be loaded anywhere, and has no relocation for part of an address.
    if (!b.support.isAlsoFor(Backend::NVPTX) || b.choose.chance(70)) return b.CreateAnd(low, 31);
    b.support.keepOnly(Backend::NVPTX);
    return b.CreateAnd(inCodeOrData(b, low), 31);
  }
  case 1: {
    Constant* distance = ConstantExpr::getSub(number, numberOf(b, words, other));
    if (b.choose.chance(50)) distance = ConstantExpr::getTrunc(distance, b.getInt32Ty());
    return inCodeOrData(b, distance);
  }
  default: {
    Constant* offset = b.getInt64(4 * (int64_t{other} - index));
    Constant* moved = b.choose.chance(50)
                          ? ConstantExpr::getAdd(number, offset)
                          : ConstantExpr::getSub(number, ConstantExpr::getNeg(offset));
    if (b.choose.chance(50)) moved = ConstantExpr::getIntToPtr(moved, b.getPtrTy());
    return b.CreateAlignedLoad(
        b.getInt32Ty(), b.CreateBitOrPointerCast(inCodeOrData(b, moved), b.getPtrTy()), Align(4));
  }
  }
}

/// What the compiler can no longer trace to its object.
Value* throughMemory(Builder& b, Value* pointer) {
  Value* slot = b.local(pointer->getType(), Align(8));
  b.CreateAlignedStore(pointer, slot, Align(8), /*isVolatile=*/true);
  return b.CreateAlignedLoad(pointer->getType(), slot, Align(8), /*isVolatile=*/true);
}

/// A pointer that is null in some threads goes through casts and masks before it is tested.
Value* optionalPointer(Builder& b) {
  withRegion(b, 32, Align(16), [&](const Region& region) {
    Value* inside = b.at(region.start.pointer, 4 * b.choose.below(4));
    // PTX does not say what becomes of null in another space.
    if (b.support.isAlsoFor(Backend::AMDGPU) && b.choose.chance(15))
      b.support.keepOnly(Backend::AMDGPU);
    if (!b.support.isOnlyFor(Backend::AMDGPU)) inside = b.inSpace(inside, Space::Generic);
    Constant* none =
        ConstantExpr::getPointerCast(ConstantPointerNull::get(b.getPtrTy()), inside->getType());
    Value* maybe = b.CreateSelect(b.branchCondition(), inside, none);
    if (b.choose.chance(60)) maybe = throughMemory(b, maybe);
    maybe = b.inSpace(maybe, Space::Generic);
    if (b.choose.chance(50))
      maybe = b.CreateIntrinsic(b.getPtrTy(), Intrinsic::ptrmask,
                                {maybe, b.getInt64(-int64_t{b.choose.oneOf({4, 16})})});
    b.when(b.CreateIsNotNull(maybe), [&] { b.output(Region{{maybe, Align(4)}, 8}.scribble(b)); });
  });
  return nullptr;
}

Value* comparedPointers(Builder& b) {
  Value* result = nullptr;
  withRegion(b, 32, Align(8), [&](const Region& region) {
    auto anywhere = [&] {
      Value* pointer = b.CreateInBoundsPtrAdd(region.start.pointer, b.index(b.getInt32Ty(), 32));
      return b.choose.chance(25) ? throughMemory(b, pointer) : pointer;
    };
    Value *one = anywhere(), *other = anywhere();
    if (b.choose.chance(50)) {
      auto predicate = b.choose.oneOf(
          {CmpInst::ICMP_EQ, CmpInst::ICMP_NE, CmpInst::ICMP_ULT, CmpInst::ICMP_UGE});
      result = b.CreateICmp(predicate, one, other);
      return;
    }
    auto numberOf = [&](Value* pointer) {
      pointer = b.inSpace(pointer, Space::Generic);
      return b.choose.chance(30) ? b.CreatePtrToAddr(pointer)
                                 : b.CreatePtrToInt(pointer, b.getInt64Ty());
    };
    Value* first = numberOf(one);
    result = b.CreateSub(first, numberOf(other));
  });
  return result;
}

/// A loop that counts by a pointer.
Value* walk(Builder& b) {
  Type* element = b.getIntNTy(b.choose.oneOf({8, 16, 32, 64}));
  unsigned size = widthOf(element) / 8;
  constexpr unsigned length = 6;
  Value* sum = nullptr;
  withRegion(b, length * size, Align(size), [&](const Region& region) {
    bool isBackward = b.choose.chance(30);
    Value *first = region.start.pointer,
          *count = b.CreateAdd(b.index(b.getInt32Ty(), length - 1), b.getInt32(1));
    Value *last = b.CreateInBoundsGEP(element, first, count), *initial = b.value(element);
    if (isBackward) std::swap(first, last);
    BasicBlock *before = b.GetInsertBlock(), *head = b.newBlock("walk"),
               *after = b.newBlock("after");
    b.CreateBr(head);
    b.SetInsertPoint(head);
    PHINode *pointer = b.CreatePHI(first->getType(), 2), *total = b.CreatePHI(element, 2);
    sum = b.mix(total, b.CreateAlignedLoad(element, pointer, Align(size)));
    if (b.choose.chance(50)) b.CreateAlignedStore(sum, pointer, Align(size));
    Value* next = b.CreateInBoundsGEP(element, pointer, b.getInt32(isBackward ? ~0U : 1));
    b.CreateCondBr(b.CreateICmpNE(next, last), head, after);
    for (auto [phi, start, following] : {std::tuple(pointer, first, next), {total, initial, sum}}) {
      phi->addIncoming(start, before);
      phi->addIncoming(following, head);
    }
    b.SetInsertPoint(after);
  });
  return sum;
}

Value* spaceTest(Builder& b) {
  using namespace Intrinsic;
  Value* result = nullptr;
  withRegion(b, 8, Align(4), [&](const Region& first) {
    withRegion(b, 8, Align(4), [&](const Region& second) {
      Value *one = b.inSpace(first.start.pointer, Space::Generic),
            *other = b.inSpace(second.start.pointer, Space::Generic);
      if (b.choose.chance(60)) one = b.CreateSelect(b.branchCondition(), one, other);
      result = b.CreateIntrinsic(
          b.choose.oneOf<ID>({nvvm_isspacep_global, nvvm_isspacep_shared, nvvm_isspacep_local}),
          {one});
    });
  });
  return result;
}

/// Each thread has a word of the launch's dynamic shared memory. All such arrays are one, so a
/// kernel has only one.
Value* dynamicShared(Builder& b) {
  StringRef name = b.choose.chance(25) ? "dynamic.tile" : "dynamic";
  auto* array =
      new GlobalVariable(b.frame.module(), ArrayType::get(b.getInt32Ty(), 0), /*isConstant=*/false,
                         GlobalValue::ExternalLinkage, nullptr, name, nullptr,
                         GlobalValue::NotThreadLocal, unsigned(Space::Shared));
  array->setAlignment(Align(b.choose.oneOf({4, 16, 64})));
  b.frame.shareDynamically(4 * b.blockThreads());
  Value* beside = b.at(b.sharedArray(b.blockThreads() + b.choose.below(8)), b.threadId, 1);
  Value *own = b.at(array, b.threadId, 4), *word = b.defined(b.getInt32Ty());
  b.CreateAlignedStore(word, own, Align(4));
  b.CreateStore(b.defined(b.getInt8Ty()), beside);
  b.barrier();
  b.output(b.CreateLoad(b.getInt8Ty(), beside));
  return b.CreateAlignedLoad(b.getInt32Ty(),
                             b.at(array, b.index(b.getInt32Ty(), b.blockThreads()), 4), Align(4));
}

/// As a C++ class with virtual functions has it.
Value* functionTable(Builder& b) {
  Type* type = b.anyType();
  Value* argument = b.value(type);
  SmallVector<Constant*> functions;
  for (unsigned left = b.choose.between(2, 3); left > 0; --left) {
    auto* function = Function::Create(FunctionType::get(type, {type}, false),
                                      Function::InternalLinkage, "method", b.frame.module());
    for (Attribute attribute : b.frame.body().getAttributes().getFnAttrs())
      if (attribute.getKindAsString().starts_with("denormal")) function->addFnAttr(attribute);
    IRBuilderBase::InsertPointGuard guard(b);
    b.SetInsertPoint(BasicBlock::Create(b.getContext(), "entry", function));
    b.CreateRet(b.mix(function->getArg(0), b.constant(type)));
    functions.push_back(function);
  }
  Constant* contents =
      ConstantArray::get(ArrayType::get(b.getPtrTy(), functions.size()), functions);
  GlobalVariable* table = newTable(b, contents, Space::Global);
  table->setConstant(b.choose.chance(50));
  Value* entry =
      b.CreateInBoundsGEP(b.getPtrTy(), table, b.index(b.getInt32Ty(), functions.size()));
  return b.CreateCall(FunctionType::get(type, {type}, false),
                      b.CreateAlignedLoad(b.getPtrTy(), entry, Align(8)), {argument});
}

constexpr Feature features[] = {
    {"address-expression", 3, addressExpression, since22},
    {"optional-pointer", 3, optionalPointer, since22},
    {"compared-pointers", 2, comparedPointers, since22},
    {"pointer-walk", 3, walk},
    {"space-test", 1, spaceTest, since22},
    {"dynamic-shared", 2, dynamicShared,
     [](const Builder& b) {
       return b.isConverged() && !b.frame.launch().shared && b.canShare(8 * b.blockThreads());
     }},
    {"function-table", 1, functionTable},
};

} // namespace

extern constinit const Family pointerFeatures = features;

} // namespace lanediff::generators
