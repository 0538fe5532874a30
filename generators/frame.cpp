#include "generators/frame.h"

#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace lanediff::generators {

Frame::Frame(Geometry geometry) : result("lanediff") {
  result.launch = Launch{.kernel = "k", .grid = geometry.grid, .block = geometry.block};
  module().setTargetTriple(tripleOf(Backend::NVPTX));
  module().setDataLayout(module().getTargetTriple().computeDataLayout());
  scaffold = Function::Create(FunctionType::get(Type::getVoidTy(*result.context), false),
                              Function::ExternalLinkage, "", module());
}

Value* Frame::add(Type* type, const Twine& name, Argument argument, AttributeSet attributes) {
  parameters.push_back({unique_value(new llvm::Argument(type, name)), attributes});
  result.launch.args.push_back(std::move(argument));
  return parameters.back().placeholder.get();
}

Value* Frame::addBuffer(StringRef name, StringRef remark, Buffer buffer, Space space,
                        Promise promise) {
  LLVMContext& context = *result.context;
  AttrBuilder attributes(context);
  if (promise != Promise::Nothing) attributes.addAttribute(Attribute::NoAlias);
  if (promise == Promise::NoAliasReadOnly) attributes.addAttribute(Attribute::ReadOnly);
  return add(PointerType::get(context, unsigned(space)),
             name + Twine(parameters.size()) + (remark.empty() ? "" : ".") + remark,
             std::move(buffer), AttributeSet::get(context, attributes));
}

Value* Frame::addValue(Type* type, Argument value, AttributeSet attributes) {
  return add(type, "arg" + Twine(parameters.size()), std::move(value), attributes);
}

Case Frame::finish() && {
  SmallVector<Type*> types;
  SmallVector<AttributeSet> attributes;
  for (const Pending& parameter : parameters) {
    types.push_back(parameter.placeholder->getType());
    attributes.push_back(parameter.attributes);
  }
  Function* kernel = Function::Create(FunctionType::get(scaffold->getReturnType(), types, false),
                                      Function::ExternalLinkage, launch().kernel);
  module().getFunctionList().push_front(kernel);
  kernel->setCallingConv(CallingConv::PTX_Kernel);
  kernel->setAttributes(
      AttributeList::get(*result.context, scaffold->getAttributes().getFnAttrs(), {}, attributes));
  kernel->splice(kernel->begin(), scaffold);
  scaffold->eraseFromParent();
  for (auto [parameter, argument] : zip(parameters, kernel->args())) {
    argument.setName(parameter.placeholder->getName());
    parameter.placeholder->replaceAllUsesWith(&argument);
  }
  parameters.clear();

  for (Function& function : module())
    for (BasicBlock& block : reverse(function))
      for (Instruction& instruction : make_early_inc_range(reverse(block)))
        if (isInstructionTriviallyDead(&instruction)) instruction.eraseFromParent();
  return std::move(result);
}

} // namespace lanediff::generators
