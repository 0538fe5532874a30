// Parameters and results of every type, of device functions and of the kernel.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"
#include "generators/features/regions.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;
using Passed = Builder::Passed;

Type* passedType(Builder& b, unsigned aggregatePercent) {
  if (b.choose.chance(aggregatePercent)) return aggregateType(b, Leaves::Any);
  return b.choose.chance(40) ? b.anyType() : b.freshType();
}

Passed anyArgument(Builder& b, Type* type) {
  AttrBuilder attributes(b.getContext());
  if (type->isIntegerTy() && widthOf(type) < 32 && b.choose.chance(60))
    attributes.addAttribute(b.choose.oneOf({Attribute::SExt, Attribute::ZExt}));
  return {assemble(b, type), AttributeSet::get(b.getContext(), attributes)};
}

AttributeSet pointingTo(Builder& b, Attribute::AttrKind kind, Type* type, Align alignment) {
  return AttributeSet::get(b.getContext(),
                           {Attribute::get(b.getContext(), kind, type),
                            Attribute::getWithAlignment(b.getContext(), alignment)});
}

/// The callee works on one argument, returns it, and writes the others out.
Value* callWith(Builder& b, unsigned count, unsigned aggregatePercent) {
  SmallVector<Passed> arguments;
  while (arguments.size() < count)
    arguments.push_back(anyArgument(b, passedType(b, aggregatePercent)));
  unsigned returned = b.choose.below(count);
  return takeApart(b,
                   b.call(arguments[returned].value->getType(), arguments, [&](Values parameters) {
                     Value* result = varyLeaf(b, parameters[returned]);
                     parameters.erase(parameters.begin() + returned);
                     if (!parameters.empty()) b.output(takeApart(b, parameters));
                     return result;
                   }));
}

Buffer bytesFor(Builder& b, Type* type) {
  uint64_t size = allocatedSize(b, type);
  return {ElementType::I8, size, b.edgeBytes(size, b.choose.oneOf({1, 4}))};
}

/// Reads a copy that is the function's own, and perhaps writes it first.
Value* useCopy(Builder& b, Type* type, Value* copy, Align alignment) {
  if (b.choose.chance(40)) {
    Leaf leaf = b.choose.among(leavesOf(b, type));
    Value* value = b.operand(leaf.type);
    b.when(b.branchCondition(), [&] {
      b.CreateAlignedStore(value, leafPointer(b, type, copy, leaf),
                           commonAlignment(alignment, leaf.offset));
    });
  }
  if (!type->isArrayTy() || b.choose.chance(30)) return readBack(b, type, copy, alignment);
  Type* element = type->getArrayElementType();
  return readBack(
      b, element,
      b.CreateInBoundsGEP(element, copy, b.index(b.getInt32Ty(), type->getArrayNumElements())),
      commonAlignment(alignment, allocatedSize(b, element)));
}

void passOn(Builder& b, Type* type, Value* pointer, Align alignment) {
  b.call(b.getVoidTy(), {{pointer, pointingTo(b, Attribute::ByVal, type, alignment)}},
         [&](const Values& parameters) -> Value* {
           b.output(useCopy(b, type, parameters[0], alignment));
           return nullptr;
         });
}

Align byValueAlignment(Builder& b, Type* type) {
  return b.choose.chance(70) ? naturalAlignment(b, type)
                             : std::max(anyAlignment(b), naturalAlignment(b, type));
}

/// Each thread calls a function, or another one that calls it with a constant.
Value* callIndirectly(Builder& b) {
  Passed argument = anyArgument(b, passedType(b, 15));
  Value* chooser = b.branchCondition();
  CallInst* call = b.call(argument.value->getType(), argument,
                          [&](const Values& values) { return worked(b, values)[0]; });
  Function* direct = call->getCalledFunction();
  Function* wrapper = Function::Create(direct->getFunctionType(), direct->getLinkage(), "wrapper",
                                       b.frame.module());
  wrapper->copyAttributesFrom(direct);
  {
    IRBuilderBase::InsertPointGuard guard(b);
    b.SetInsertPoint(BasicBlock::Create(b.getContext(), "entry", wrapper));
    auto* inner = cast<CallInst>(b.Insert(call->clone()));
    for (llvm::Argument& parameter : wrapper->args())
      inner->setArgOperand(parameter.getArgNo(), &parameter);
    inner->setArgOperand(0, constantOf(b, call->getType()));
    inner->setTailCall(b.choose.chance(50));
    b.CreateRet(inner);
    b.SetInsertPoint(call);
    call->setCalledOperand(b.CreateSelect(chooser, direct, wrapper));
  }
  return takeApart(b, call);
}

/// The body is small, because a GPU's stack is.
Value* recurse(Builder& b) {
  Type* type = b.anyType();
  CallInst* call = b.call(type, {{b.value(type)}, {b.index(b.getInt32Ty(), 3)}},
                          [&](const Values& values) { return b.mix(values[0], b.constant(type)); });
  Function* callee = call->getCalledFunction();
  auto* end = cast<ReturnInst>(callee->back().getTerminator());
  Value *own = end->getReturnValue(), *depth = callee->getArg(1);
  end->eraseFromParent();

  IRBuilderBase::InsertPointGuard guard(b);
  b.SetInsertPoint(&callee->back());
  b.leaveIf(b.CreateIsNull(depth), [&] { b.CreateRet(own); });
  Value* rest = b.CreateSub(depth, b.getInt32(1));
  auto* again = cast<CallInst>(b.Insert(call->clone()));
  again->setArgOperand(0, own);
  again->setArgOperand(1, rest);
  again->setTailCall(b.choose.chance(50));
  b.CreateRet(b.choose.chance(60) ? b.mix(again, own) : again);
  return call;
}

/// The callee returns one of its arguments, which have the types that C promotes to.
Value* callVariadic(Builder& b) {
  Values arguments{b.getInt32(0)};
  // The backends align a mixture of sizes differently.
  Type* type = b.choose.oneOf<Type*>({b.getInt32Ty(), b.getInt64Ty(), b.getDoubleTy()});
  for (unsigned left = b.choose.between(1, 4); left > 0; --left)
    arguments.push_back(b.operand(type));
  Type* pointer = b.getPtrTy();
  unsigned wanted = b.choose.between(1, arguments.size() - 1);
  auto* callee = Function::Create(FunctionType::get(type, {b.getInt32Ty()}, /*isVarArg=*/true),
                                  Function::InternalLinkage, "variadic", b.frame.module());
  if (b.choose.chance(70)) callee->addFnAttr(Attribute::NoInline);
  {
    IRBuilderBase::InsertPointGuard guard(b);
    b.SetInsertPoint(BasicBlock::Create(b.getContext(), "entry", callee));
    Value *list = b.local(pointer, Align(8)), *copy = b.local(pointer, Align(8)), *result = nullptr;
    b.CreateIntrinsic(Intrinsic::vastart, {pointer}, {list});
    bool copies = b.choose.chance(30);
    if (copies) b.CreateIntrinsic(Intrinsic::vacopy, {pointer}, {copy, list});
    // Front ends walk the list themselves.
    bool walks = b.choose.chance(90);
    for (Value* cursor = copies ? copy : list; wanted > 0; --wanted) {
      Value* next = walks ? b.CreateAlignedLoad(pointer, cursor, Align(8)) : nullptr;
      result = walks ? static_cast<Value*>(b.CreateAlignedLoad(type, next, Align(4)))
                     : b.CreateVAArg(cursor, type);
      if (walks) b.CreateAlignedStore(b.at(next, widthOf(type) / 8), cursor, Align(8));
    }
    if (copies) b.CreateIntrinsic(Intrinsic::vaend, {pointer}, {copy});
    b.CreateIntrinsic(Intrinsic::vaend, {pointer}, {list});
    b.CreateRet(result);
  }
  return b.CreateCall(callee, arguments);
}

constexpr Feature features[] = {
    {"call", 8, [](Builder& b) { return callWith(b, b.choose.between(1, 3), 0); }},
    {"call-with-aggregates", 4, [](Builder& b) { return callWith(b, b.choose.between(1, 2), 75); }},
    {"call-with-many-arguments", 1,
     [](Builder& b) {
       // AMDGPU passes what is past 32 registers on the stack.
       Type* filler = FixedVectorType::get(b.getInt32Ty(), b.choose.between(28, 32));
       SmallVector<Passed> arguments{
           {b.CreateVectorSplat(lanesOf(filler), b.value(b.getInt32Ty()))}};
       for (unsigned left = b.choose.between(2, 5); left > 0; --left)
         arguments.push_back(anyArgument(b, passedType(b, 10)));
       return static_cast<Value*>(b.call(b.getInt32Ty(), arguments, [&](const Values& parameters) {
         b.output(takeApart(b, ArrayRef(parameters).drop_front()));
         return b.CreateExtractElement(parameters[0], b.choose.below(lanesOf(filler)));
       }));
     }},
    {"call-with-returns", 3,
     [](Builder& b) {
       Passed argument = anyArgument(b, passedType(b, 10));
       return takeApart(b, b.call(argument.value->getType(), argument, [&](Values values) {
         for (unsigned left = b.choose.between(1, 2); left > 0; --left) {
           Value* leaves = nullptr;
           b.nested([&] { leaves = b.branchCondition(); });
           b.leaveIf(leaves, [&] { b.CreateRet(values[0]); });
           values = worked(b, values);
         }
         return values[0];
       }));
     }},
    {"call-with-strand", 6,
     [](Builder& b) -> Value* {
       // Whatever a kernel may do, a function may too.
       b.call(b.getVoidTy(), {}, [&](const Values&) -> Value* {
         for (unsigned left = b.choose.between(1, 3); left > 0; --left) b.applyAny();
         return nullptr;
       });
       return nullptr;
     },
     [](const Builder& b) { return b.GetInsertBlock()->getParent() == &b.frame.body(); }},
    {"call-with-uniform-arguments", 3,
     [](Builder& b) {
       // AMDGPU passes these in scalar registers.
       AttributeSet inRegister = AttributeSet().addAttribute(b.getContext(), Attribute::InReg);
       SmallVector<Passed> arguments{anyArgument(b, b.anyType())};
       for (unsigned left = b.choose.between(1, 4); left > 0; --left) {
         Type* type = leafType(b, Leaves::WholeBytes);
         Spread spread = b.choose.oneOf({Spread::Constant, Spread::Parameter, Spread::Uniform});
         arguments.push_back({b.input(type, edgesOf(type), spread), inRegister});
       }
       bool returnsFirst = b.choose.chance(40);
       CallInst* call =
           b.call(arguments[0].value->getType(), arguments, [&](const Values& parameters) {
             b.output(ArrayRef(parameters).drop_front());
             return returnsFirst ? parameters[0] : b.vary(parameters[0]);
           });
       if (returnsFirst) call->getCalledFunction()->addParamAttr(0, Attribute::Returned);
       return static_cast<Value*>(call);
     }},
    {"call-variadic", 2, callVariadic, since22},
    {"call-indirect", 3, callIndirectly},
    {"call-recursive", 2, recurse},
    {"call-with-pointer", 3,
     [](Builder& b) {
       Value* result = nullptr;
       withRegion(b, 16, anyAlignment(b), [&](const Region& region) {
         b.call(b.getVoidTy(), {{region.start.pointer}}, [&](const Values& parameters) -> Value* {
           b.output(Region{{parameters[0], region.start.alignment}, region.size}.scribble(b));
           return nullptr;
         });
         result = keepOne(b, region.scribble(b));
       });
       return result;
     }},
    {"call-byval", 4,
     [](Builder& b) {
       Type* type = aggregateType(b, Leaves::UpTo64Bits);
       Align alignment = byValueAlignment(b, type);
       Value* original = b.local(type, alignment);
       b.CreateAlignedStore(assemble(b, type), original, alignment);
       passOn(b, type, original, alignment);
       return readBack(b, type, original, alignment);
     }},
    {"call-sret", 2,
     [](Builder& b) {
       Type* type = aggregateType(b, Leaves::UpTo64Bits);
       Align alignment = naturalAlignment(b, type);
       Value* result = b.local(type, alignment);
       b.call(b.getVoidTy(), {{result, pointingTo(b, Attribute::StructRet, type, alignment)}},
              [&](const Values& parameters) -> Value* {
                b.CreateAlignedStore(assemble(b, type), parameters[0], alignment);
                return nullptr;
              });
       return readBack(b, type, result, alignment);
     }},
    {"kernel-parameter", 6,
     [](Builder& b) {
       // NVPTX declares a scalar of an odd width as a type that PTX lacks, which ends the run.
       bool isAnyShape = b.choose.chance(50);
       Type* type = b.freshType();
       if (!isAnyShape) type = FixedVectorType::get(type->getScalarType(), b.choose.between(2, 4));
       if (type->isIntegerTy() && widthOf(type) > 1 && b.choose.chance(70))
         type = b.getIntNTy(std::max<unsigned>(8, PowerOf2Ceil(widthOf(type))));
       Value* value = b.parameter(type);
       return isFloating(type) || widthOf(type) > 64 || b.choose.chance(40)
                  ? b.vary(value)
                  : b.resize({value, b.wider(type), b.choose.chance(50)});
     }},
    {"kernel-aggregate", 3,
     [](Builder& b) {
       Type* type = aggregateType(b, Leaves::WholeBytes);
       return takeApart(b, b.frame.addValue(type, bytesFor(b, type)));
     }},
    {"kernel-byval", 3,
     [](Builder& b) {
       Type* type = aggregateType(b, Leaves::WholeBytes);
       Align alignment = byValueAlignment(b, type);
       AttributeSet attributes = pointingTo(b, Attribute::ByVal, type, alignment);
       bool isConstant = since22(b) && b.choose.chance(25);
       if (isConstant) attributes = attributes.addAttribute(b.getContext(), "nvvm.grid_constant");
       Value* copy = b.frame.addValue(b.getPtrTy(), bytesFor(b, type), attributes);
       if (b.choose.chance(25)) passOn(b, type, copy, alignment);
       if (isConstant) return readBack(b, type, copy, alignment);
       return useCopy(b, type, copy, alignment);
     }},
};

} // namespace

extern constinit const Family callFeatures = features;

} // namespace lanediff::generators
