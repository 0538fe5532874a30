#include "compilers/retargeting/address_spaces.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/AMDGPUAddrSpace.h>

using namespace llvm;

namespace lanediff::retargeting {
namespace {

constexpr unsigned privateSpace = AMDGPUAS::PRIVATE_ADDRESS;

void moveToGlobal(GlobalVariable& variable) {
  auto* moved = new GlobalVariable(
      *variable.getParent(), variable.getValueType(), variable.isConstant(), variable.getLinkage(),
      variable.hasInitializer() ? variable.getInitializer() : nullptr, "", &variable,
      variable.getThreadLocalMode(), AMDGPUAS::GLOBAL_ADDRESS);
  moved->copyAttributesFrom(&variable);
  moved->takeName(&variable);
  variable.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(moved, variable.getType()));
  variable.eraseFromParent();
}

void moveToPrivate(AllocaInst& alloca) {
  if (alloca.getAddressSpace() == privateSpace) return;
  IRBuilder<> builder(&alloca);
  AllocaInst* moved =
      builder.CreateAlloca(alloca.getAllocatedType(), privateSpace, alloca.getArraySize());
  moved->setAlignment(alloca.getAlign());
  moved->takeName(&alloca);
  for (User* user : make_early_inc_range(alloca.users()))
    if (auto* marker = dyn_cast<LifetimeIntrinsic>(user)) {
      marker->setArgOperand(0, moved);
      marker->setCalledFunction(Intrinsic::getOrInsertDeclaration(
          alloca.getModule(), marker->getIntrinsicID(), moved->getType()));
    }
  alloca.replaceAllUsesWith(builder.CreateAddrSpaceCast(moved, alloca.getType()));
  alloca.eraseFromParent();
}

void moveStackMark(IntrinsicInst& call) {
  IRBuilder<> builder(&call);
  if (call.getIntrinsicID() == Intrinsic::stacksave)
    call.replaceAllUsesWith(builder.CreateAddrSpaceCast(builder.CreateStackSave(), call.getType()));
  else
    builder.CreateStackRestore(
        builder.CreateAddrSpaceCast(call.getArgOperand(0), builder.getPtrTy(privateSpace)));
  call.eraseFromParent();
}

Value* privateCopy(IRBuilder<>& builder, Value* source, Type* type, MaybeAlign alignment) {
  Function& function = *builder.GetInsertBlock()->getParent();
  AllocaInst* copy =
      IRBuilder<>(&function.getEntryBlock().front()).CreateAlloca(type, privateSpace);
  copy->setAlignment(std::max(copy->getAlign(), alignment.valueOrOne()));
  builder.CreateMemCpy(copy, copy->getAlign(), source, alignment,
                       function.getDataLayout().getTypeAllocSize(type));
  return copy;
}

/// The type that has each `byval` pointer in `space`.
FunctionType* withByValIn(unsigned space, FunctionType* type, AttributeList attributes) {
  SmallVector<Type*> parameters(type->params());
  for (auto [index, parameter] : enumerate(parameters))
    if (attributes.hasParamAttr(index, Attribute::ByVal))
      parameter = PointerType::get(type->getContext(), space);
  return FunctionType::get(type->getReturnType(), parameters, type->isVarArg());
}

void passByValPrivately(CallInst& call) {
  call.mutateFunctionType(withByValIn(privateSpace, call.getFunctionType(), call.getAttributes()));
  IRBuilder<> builder(&call);
  for (Use& argument : call.args()) {
    unsigned index = argument.getOperandNo();
    if (!call.getAttributes().hasParamAttr(index, Attribute::ByVal)) continue;
    Value* source = argument;
    if (auto* cast = dyn_cast<AddrSpaceCastInst>(source)) source = cast->getPointerOperand();
    if (source->getType()->getPointerAddressSpace() != privateSpace) {
      source =
          privateCopy(builder, argument, call.getParamByValType(index), call.getParamAlign(index));
      call.setTailCall(false);
    }
    argument = source;
  }
}

/// A kernel cannot have `byval` parameters. It copies from the kernarg segment, as clang has it do.
void receiveByValPrivately(Function& function) {
  bool isKernel = function.hasKernelCallingConv();
  FunctionType* type = withByValIn(isKernel ? AMDGPUAS::CONSTANT_ADDRESS : privateSpace,
                                   function.getFunctionType(), function.getAttributes());
  if (type == function.getFunctionType()) return;
  Function* moved = Function::Create(type, function.getLinkage(), function.getAddressSpace());
  function.getParent()->getFunctionList().insert(function.getIterator(), moved);
  moved->copyAttributesFrom(&function);
  moved->copyMetadata(&function, 0);
  moved->takeName(&function);
  moved->splice(moved->begin(), &function);
  for (auto [old, parameter] : zip(function.args(), moved->args())) {
    parameter.takeName(&old);
    Value* value = &parameter;
    if (old.hasByValAttr() && !moved->isDeclaration()) {
      IRBuilder<> builder(&moved->getEntryBlock().front());
      if (isKernel) {
        parameter.removeAttr(Attribute::ByVal);
        parameter.addAttr(Attribute::getWithByRefType(type->getContext(), old.getParamByValType()));
        value = privateCopy(builder, value, old.getParamByValType(), old.getParamAlign());
      }
      value = builder.CreateAddrSpaceCast(value, old.getType());
    }
    if (!moved->isDeclaration()) old.replaceAllUsesWith(value);
  }
  function.replaceAllUsesWith(moved);
  function.eraseFromParent();
}

} // namespace

void pinAlignments(Module& module) {
  for (GlobalVariable& variable : module.globals())
    if (!variable.getAlign() && variable.getValueType()->isSized())
      variable.setAlignment(module.getDataLayout().getABITypeAlign(variable.getValueType()));
}

void assignAddressSpaces(Module& module) {
  for (GlobalVariable& variable : make_early_inc_range(module.globals())) {
    if (variable.getAddressSpace() == AMDGPUAS::FLAT_ADDRESS) moveToGlobal(variable);
    // NVPTX ignores a shared variable's zero initialiser, and AMDGPU refuses it.
    else if (variable.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS && variable.hasInitializer())
      variable.setInitializer(UndefValue::get(variable.getValueType()));
  }
  for (Function& function : make_early_inc_range(module)) receiveByValPrivately(function);
  for (Function& function : module) {
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
      auto* call = dyn_cast<IntrinsicInst>(&instruction);
      if (auto* alloca = dyn_cast<AllocaInst>(&instruction))
        moveToPrivate(*alloca);
      else if (call && is_contained({Intrinsic::stacksave, Intrinsic::stackrestore},
                                    call->getIntrinsicID()))
        moveStackMark(*call);
    }
    for (Instruction& instruction : instructions(function))
      if (auto* call = dyn_cast<CallInst>(&instruction); call && call->hasByValArgument())
        passByValPrivately(*call);
  }
}

} // namespace lanediff::retargeting
