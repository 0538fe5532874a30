#include "inline_asm/body.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

constexpr StringLiteral operandPrefix = "%operand_";

std::string textOf(const Constant& immediate) {
  if (const auto* integer = dyn_cast<ConstantInt>(&immediate))
    return toString(integer->getValue(), 10, /*Signed=*/integer->getBitWidth() > 1);
  unsupported("an immediate operand that is not an integer");
}

} // namespace

Body::Body(const CallInst& statement, Function& function)
    : IRBuilder(BasicBlock::Create(function.getContext(), "", &function)), statement(statement),
      function(function), assembly(*cast<InlineAsm>(statement.getCalledOperand())) {
  auto* results = dyn_cast<StructType>(statement.getType());
  unsigned nextResult = 0, nextArgument = 0;
  for (const InlineAsm::ConstraintInfo& constraint : assembly.ParseConstraints()) {
    if (constraint.Type == InlineAsm::isClobber) continue;
    Operand operand{.isOutput = constraint.Type == InlineAsm::isOutput && !constraint.isIndirect,
                    .isEarlyClobber = constraint.isEarlyClobber,
                    .isTied = constraint.hasMatchingInput()};
    if (constraint.Codes.empty() || constraint.Type == InlineAsm::isLabel)
      unsupported("a constraint of an unusual kind");
    StringRef code = constraint.Codes.front();
    // A register by name, such as `{v7}`, is one of its class.
    operand.kind = code.ltrim("{^").front();
    if (operand.isOutput) {
      operand.type = results ? results->getElementType(nextResult++) : statement.getType();
      operand.place = declare(registerWidth(operand.kind, operand.type));
      operands.push_back(operand);
      continue;
    }
    Argument* argument = function.getArg(nextArgument);
    const auto* constant = dyn_cast<Constant>(statement.getArgOperand(nextArgument++));
    if (unsigned tied = 0; to_integer(code, tied)) {
      operand = operands[tied];
      operand.isOutput = false;
    } else if (constant && StringRef("inIJ").contains(operand.kind)) {
      operand.immediate = constant;
    } else if (!constraint.isIndirect) {
      operand.place = declare(registerWidth(operand.kind, argument->getType()));
    }
    if (operand.place) write(operand.place, argument);
    operands.push_back(operand);
  }
}

unsigned Body::widthOf(Type* type) const {
  if (type->isAggregateType()) unsupported("an operand that is an aggregate");
  return module().getDataLayout().getTypeSizeInBits(type);
}

unsigned Body::registerWidth(char kind, Type* type) const {
  unsigned width = widthOf(type);
  if (module().getTargetTriple().isAMDGCN()) {
    if (StringRef("vsarV").contains(kind)) return alignTo(width, 32);
  } else {
    for (auto [kinds, size] :
         {std::pair("b", 1U), {"ch", 16U}, {"rf", 32U}, {"lNd", 64U}, {"q", 128U}}) {
      if (!StringRef(kinds).contains(kind)) continue;
      if (width > size) unsupported("an operand that is wider than its register");
      return size;
    }
  }
  unsupported(Twine("the constraint ") + Twine(kind));
}

std::string Body::text() const {
  std::string text;
  for (StringRef rest = assembly.getAsmString(); !rest.empty();) {
    text += rest.take_until([](char c) { return c == '$'; });
    rest = rest.drop_until([](char c) { return c == '$'; }).substr(1);
    bool isBraced = rest.consume_front("{");
    if (unsigned index = 0; !rest.consumeInteger(10, index) && index < operands.size()) {
      const Operand& operand = operands[index];
      if (!operand.immediate && !operand.place) unsupported("an operand in memory");
      text += operand.immediate ? textOf(*operand.immediate) : operandPrefix.str() + utostr(index);
    } else if (rest.consume_front(isBraced ? ":uid" : "$")) {
      text += isBraced ? '0' : '$';
    } else if (!rest.empty()) {
      unsupported("an operand that is referred to in an unusual way");
    }
    if (isBraced && !rest.consume_front("}")) unsupported("a modifier of an operand");
  }
  return text;
}

const Body::Operand* Body::operandNamed(StringRef name) const {
  unsigned index = 0;
  return name.consume_front(operandPrefix) && to_integer(name, index) && index < operands.size()
             ? &operands[index]
             : nullptr;
}

bool Body::clobbers(StringRef name) const {
  return StringRef(assembly.getConstraintString()).contains(("~{" + name + "}").str());
}

Register Body::declare(unsigned width) {
  BasicBlock& entry = function.getEntryBlock();
  return registers.emplace_back(IRBuilder<>(&entry, entry.begin()).CreateAlloca(getIntNTy(width)));
}

Value* Body::as(Value* value, Type* type) {
  if (value->getType() == type) return value;
  value = CreateBitOrPointerCast(value, getIntNTy(widthOf(value->getType())));
  if (type->isPointerTy()) return CreateIntToPtr(value, type);
  return CreateBitCast(CreateZExtOrTrunc(value, getIntNTy(widthOf(type))), type);
}

void Body::write(Register place, Value* value) {
  Type* type = place->getAllocatedType();
  unsigned width = widthOf(value->getType());
  value = as(value, type);
  if (width < type->getIntegerBitWidth())
    value = CreateOr(value, CreateShl(CreateFreeze(PoisonValue::get(type)), width));
  CreateStore(value, place);
}

void Body::finish() {
  SmallVector<Value*> outputs;
  for (const Operand& operand : operands)
    if (operand.isOutput) outputs.push_back(as(read(operand.place), operand.type));
  if (outputs.empty())
    CreateRetVoid();
  else if (statement.getType()->isStructTy())
    CreateAggregateRet(outputs.data(), outputs.size());
  else
    CreateRet(outputs.front());
  if (any_of(function, [](const BasicBlock& block) { return !block.getTerminator(); }))
    unsupported("a branch to a label of another statement");
  DominatorTree dominators(function);
  PromoteMemToReg(registers, dominators);
}

} // namespace lanediff::inline_asm
