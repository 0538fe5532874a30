#include "generators/builder.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

SetVector<Value*> capturedBy(Function& function) {
  SetVector<Value*> captured;
  for (Instruction& instruction : instructions(function))
    for (Value* operand : instruction.operand_values()) {
      auto* argument = dyn_cast<llvm::Argument>(operand);
      auto* defining = dyn_cast<Instruction>(operand);
      if ((argument && argument->getParent() != &function) ||
          (defining && defining->getFunction() != &function))
        captured.insert(operand);
    }
  return captured;
}

FunctionType* typeTaking(Type* returned, ArrayRef<Value*> arguments) {
  return FunctionType::get(returned, map_to_vector(arguments, std::mem_fn(&Value::getType)), false);
}

} // namespace

CallInst* Builder::call(Type* returned, ArrayRef<Passed> passed,
                        function_ref<Value*(const Values&)> body) {
  Values arguments(map_range(passed, std::mem_fn(&Passed::value)));
  Function* draft = Function::Create(typeTaking(returned, arguments), Function::ExternalLinkage, "",
                                     frame.module());
  Values parameters(make_pointer_range(draft->args()));
  for (auto [parameter, argument] : zip(parameters, arguments)) {
    bool isKnown = isDefined(argument);
    definedness[parameter] = isKnown;
  }

  BasicBlock* caller = GetInsertBlock();
  std::tuple ids{threadId, blockId, globalId};
  SetInsertPoint(BasicBlock::Create(getContext(), "entry", draft));
  if (choose.chance(40)) readIds();
  Value* result = nullptr;
  scoped([&] { result = body(parameters); });
  result ? CreateRet(result) : CreateRetVoid();
  std::tie(threadId, blockId, globalId) = ids;
  SetInsertPoint(caller);

  append_range(arguments, capturedBy(*draft));
  Function* callee =
      Function::Create(typeTaking(returned, arguments),
                       choose.chance(50) ? Function::InternalLinkage : Function::ExternalLinkage,
                       "function", frame.module());
  callee->splice(callee->begin(), draft);
  for (auto [index, parameter] : enumerate(callee->args()))
    (index < parameters.size() ? parameters : arguments)[index]->replaceUsesWithIf(
        &parameter,
        [&](Use& use) { return cast<Instruction>(use.getUser())->getFunction() == callee; });
  for (Value* parameter : parameters) definedness.erase(parameter);
  draft->eraseFromParent();

  AttributeList attributes = AttributeList::get(
      getContext(), {}, {}, map_to_vector(passed, std::mem_fn(&Passed::attributes)));
  if (returned->isIntegerTy() && widthOf(returned) < 32 && choose.chance(60))
    attributes =
        attributes.addRetAttribute(getContext(), choose.oneOf({Attribute::SExt, Attribute::ZExt}));
  callee->setAttributes(attributes);
  callee->addFnAttr(Attribute::Convergent);
  if (choose.chance(90)) callee->addFnAttr(Attribute::NoInline);
  for (Attribute attribute : frame.body().getAttributes().getFnAttrs())
    if (attribute.getKindAsString().starts_with("denormal")) callee->addFnAttr(attribute);
  if (callee->hasLocalLinkage() && choose.chance(30))
    callee->setCallingConv(choose.oneOf(
        {CallingConv::Fast, CallingConv::Fast, CallingConv::Cold, CallingConv::PTX_Device}));

  CallInst* call = CreateCall(callee, arguments);
  call->setAttributes(attributes);
  call->setCallingConv(callee->getCallingConv());
  return call;
}

} // namespace lanediff::generators
