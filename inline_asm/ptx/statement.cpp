#include "inline_asm/ptx/statement.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/NVPTXAddrSpace.h>

using namespace llvm;

namespace lanediff::inline_asm {

using Kind = ptx::Type::Kind;

void Names::close() {
  if (scopes.size() == 1) unsupported("a brace that another statement opens");
  scopes.pop_back();
}

Register Names::find(StringRef name) const {
  for (const StringMap<Register>& scope : reverse(scopes))
    if (Register place = scope.lookup(name)) return place;
  const Body::Operand* operand = body.operandNamed(name);
  return operand ? operand->place : nullptr;
}

BasicBlock* Names::label(StringRef name) {
  BasicBlock*& block = labels[name];
  return block = block ? block : body.newBlock();
}

Statement::Statement(Body& body, Names& names, StringRef mnemonic, ptx::WrittenOperands operands)
    : b(body), names(names), mnemonic(mnemonic), name(mnemonic.split('.').first),
      operands(std::move(operands)) {
  for (StringRef part : drop_begin(split(mnemonic, '.')))
    if (std::optional<Type> type = Type::parse(part))
      types.push_back(*type);
    else
      qualifiers.push_back(part);
}

bool Statement::has(StringRef qualifier) {
  if (is_contained(qualifiers, qualifier)) taken.push_back(qualifier);
  erase(qualifiers, qualifier);
  return is_contained(taken, qualifier);
}

StringRef Statement::which(std::initializer_list<StringRef> options) {
  const StringRef* found = find_if(options, [&](StringRef option) { return has(option); });
  return found == options.end() ? "" : *found;
}

void Statement::ignoreCacheHints() {
  which({"ca", "cg", "cs", "lu", "cv", "wb", "wt"});
  erase_if(qualifiers,
           [](StringRef one) { return one.starts_with("L1") || one.starts_with("L2"); });
}

ptx::Type Statement::type(unsigned index) const {
  if (index >= types.size()) refuse();
  return types[index];
}

llvm::Type* Statement::irType(Type type) const {
  llvm::Type* element = nullptr;
  if (type.kind == Kind::BFloat)
    element = b.getBFloatTy();
  else if (type.kind == Kind::Float)
    element = type.elementBits == 16   ? b.getHalfTy()
              : type.elementBits == 32 ? b.getFloatTy()
                                       : b.getDoubleTy();
  else if (type.kind <= Kind::Signed)
    element = b.getIntNTy(type.elementBits);
  else
    return b.getIntNTy(type.width());
  return type.elements == 1 ? element : FixedVectorType::get(element, type.elements);
}

const ptx::WrittenOperand& Statement::at(unsigned operand) const {
  if (operand >= operands.size() || operands[operand].terms.empty()) refuse();
  return operands[operand];
}

bool Statement::isVector(unsigned operand) const {
  return at(operand).shape == ptx::WrittenOperand::Shape::Vector;
}

Value* Statement::valueOf(const ptx::Term& term, Type type) {
  if (term.name.empty())
    return b.getInt(APInt(64, term.constant.as(type)).sextOrTrunc(type.width()));
  if (term.minus || term.subscripted) refuse();
  Register place = names.find(term.name);
  Value* value = place ? b.read(place) : readSpecialRegister(*this, term.name);
  if (!value) unsupported("the name " + term.name + ", which the statement does not declare");
  if (term.negated) value = b.CreateNot(value);
  if (term.constant.bits == 0) return value;
  return b.CreateAdd(value,
                     ConstantInt::get(value->getType(), term.constant.bits, /*IsSigned=*/true,
                                      /*ImplicitTrunc=*/true));
}

Value* Statement::in(unsigned operand, Type type, unsigned element) {
  if (element >= elements(operand)) refuse();
  return b.as(valueOf(at(operand).terms[element], type), irType(type));
}

unsigned Statement::space() {
  using namespace NVPTXAS;
  for (auto [qualifier, number] : {std::pair("global", ADDRESS_SPACE_GLOBAL),
                                   {"shared", ADDRESS_SPACE_SHARED},
                                   {"shared::cta", ADDRESS_SPACE_SHARED},
                                   {"shared::cluster", ADDRESS_SPACE_SHARED_CLUSTER},
                                   {"const", ADDRESS_SPACE_CONST},
                                   {"local", ADDRESS_SPACE_LOCAL}})
    if (has(qualifier)) return number;
  return ADDRESS_SPACE_GENERIC;
}

Value* Statement::address(unsigned operand, std::optional<unsigned> given) {
  return b.CreateIntToPtr(valueOf(at(operand).terms.front(), Type::bits(64)),
                          b.getPtrTy(given ? *given : space()));
}

void Statement::out(Value* value, unsigned element) {
  if (element >= elements(0)) refuse();
  StringRef target = at(0).terms[element].name;
  if (target == "_") return;
  Register place = names.find(target);
  if (!place) unsupported("the name " + target + ", which the statement does not declare");
  llvm::Type* wide = place->getAllocatedType();
  bool isSigned = !types.empty() && types.front().kind == Kind::Signed;
  b.write(place, isSigned && value->getType()->isIntegerTy() ? b.CreateSExtOrTrunc(value, wide)
                                                             : b.as(value, wide));
}

std::optional<Intrinsic::ID> Statement::intrinsic(const Twine& name) {
  std::string full = ("llvm.nvvm." + name).str();
  Intrinsic::ID id = Intrinsic::lookupIntrinsicID(full);
  return id && Intrinsic::getBaseName(id) == full ? std::optional(id) : std::nullopt;
}

Value* Statement::call(const Twine& name, ArrayRef<Value*> arguments, llvm::Type* result) {
  std::optional<Intrinsic::ID> id = intrinsic(name);
  if (!id || (Intrinsic::isOverloaded(*id) && !result)) refuse();
  if (Intrinsic::isOverloaded(*id)) return b.CreateIntrinsic(result, *id, arguments);
  FunctionType* type = Intrinsic::getType(b.getContext(), *id);
  if (type->getNumParams() != arguments.size()) refuse();
  SmallVector<Value*> fitted;
  for (auto [argument, parameter] : zip(arguments, type->params()))
    fitted.push_back(b.as(argument, parameter));
  return b.CreateIntrinsic(*id, fitted);
}

void Statement::finish() const {
  if (!qualifiers.empty()) refuse();
}

void Translations::add(StringRef names, const Entry& entry) {
  for (StringRef name : split(names, ' ')) entries[name] = entry;
}

void Translations::addFloat(StringRef names, const Entry& entry) {
  for (StringRef name : split(names, ' ')) floatEntries[name] = entry;
}

void Translations::translate(Statement& statement) const {
  bool isFloat =
      statement.typeCount() > 0 && statement.irType(statement.type())->isFPOrFPVectorTy();
  const StringMap<Entry>& table =
      isFloat && floatEntries.contains(statement.name) ? floatEntries : entries;
  auto entry = table.find(statement.name);
  if (entry == table.end()) statement.refuse();
  entry->second(statement);
  statement.finish();
}

} // namespace lanediff::inline_asm
