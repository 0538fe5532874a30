#include "executors/ptx/syntax/decoder.h"

#include "executors/ptx/isa/special_registers.h"
#include "executors/ptx/machine/address_map.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace lanediff::ptx {
namespace {

using Shape = WrittenOperand::Shape;

[[noreturn]] void unknownForm() { unsupported("unsupported form of operands"); }

/// The element that a suffix such as `.y` or `.g` selects.
unsigned elementNamed(llvm::StringRef suffix, unsigned elements) {
  size_t position = suffix.size() == 1 ? llvm::StringRef("xyzwrgba").find(suffix[0]) : SIZE_MAX;
  if (position == SIZE_MAX || elements == 1 || position % 4 >= elements) unknownForm();
  return position % 4;
}

void checkWritable(llvm::ArrayRef<Operand> results) {
  for (const Operand& result : results) {
    bool isRegister =
        result.kind == Operand::Kind::Register && result.index >= Sink && result.value == 0;
    if (!isRegister && result.kind != Operand::Kind::Parameter) unknownForm();
  }
}

} // namespace

const WrittenOperand& Decoder::take() {
  if (operands.empty()) unknownForm();
  return operands.consume_front();
}

const Term& Decoder::takeScalar() {
  const WrittenOperand& operand = take();
  if (operand.shape != Shape::Scalar) unknownForm();
  return operand.terms[0];
}

unsigned Decoder::elementsAhead(size_t ahead) const {
  if (ahead >= operands.size()) unknownForm();
  const WrittenOperand& operand = operands[ahead];
  if (operand.shape != Shape::Scalar) return operand.terms.size();
  Binding binding = scopes.find(operand.terms[0].name);
  if (!binding.symbol && isSpecialVector(operand.terms[0].name)) return 4;
  return binding.is(Symbol::Kind::Register) ? binding.symbol->declaration.vector : 1;
}

Operand Decoder::resolveRegister(const Term& term, Binding binding, Type type, Fit fit,
                                 unsigned part) {
  const Declaration& declared = binding.symbol->declaration;
  if (llvm::StringRef suffix = term.name.split('.').second; !suffix.empty())
    part = elementNamed(suffix, declared.vector);
  unsigned width = declared.type.width();
  if (width < type.width() || (width > type.width() && fit == Fit::Exact))
    invalidCode(
        llvm::formatv("{0} has {1} bits where {2} are needed", term.name, width, type.width()));
  bool halfOfWide = width > 64 && type.width() <= 64;
  if (halfOfWide || (term.constant.bits && (width > 64 || type.isFloat())) || term.subscripted ||
      (term.negated && width != 1))
    unknownForm();
  return {term.negated ? Operand::Kind::Negated : Operand::Kind::Register,
          scopes.registerOf(binding, part), width, term.constant.bits};
}

Operand Decoder::resolve(const Term& term, Type type, Fit fit, unsigned part) {
  if (term.minus) unknownForm();
  if (term.name.empty()) {
    if (type.width() > 64) unknownForm();
    return {.width = type.width(), .value = term.constant.as(type)};
  }
  if (term.name == "_") return {Operand::Kind::Register, Sink};
  Binding binding = find(term);
  if (binding.is(Symbol::Kind::Register)) return resolveRegister(term, binding, type, fit, part);
  if (term.negated || type.width() > 64) unknownForm();
  if (!binding.symbol) {
    std::optional<u32> special = findSpecialRegister(term.name, part);
    if (!special) invalidCode("undeclared name " + term.name);
    if (term.constant.bits) unknownForm();
    return {Operand::Kind::Special, *special};
  }
  if (!binding.is(Symbol::Kind::Variable) && !binding.is(Symbol::Kind::Function)) unknownForm();
  Operand address = binding.symbol->address;
  u64 scale = term.subscripted ? binding.symbol->declaration.size(1) : 1;
  address.value += term.constant.bits * scale;
  return address;
}

void Decoder::append(llvm::SmallVectorImpl<Operand>& out, const Term& term, Type type, Fit fit) {
  out.push_back(resolve(term, type, fit));
  if (type.width() > 64) out.push_back(resolve(term, type, fit, /*part=*/1));
}

void Decoder::expand(llvm::SmallVectorImpl<Operand>& out, Type type, unsigned elements, Fit fit) {
  if (elementsAhead(0) != elements || (elements > 1 && type.width() > 64)) unknownForm();
  const WrittenOperand& operand = take();
  if (operand.shape == Shape::Scalar && elements > 1) {
    for (unsigned part = 0; part < elements; ++part)
      out.push_back(resolve(operand.terms[0], type, fit, part));
  } else if (operand.shape == Shape::Scalar || operand.shape == Shape::Vector) {
    for (const Term& term : operand.terms) append(out, term, type, fit);
  } else {
    unknownForm();
  }
}

void Decoder::results(Type type, unsigned elements, Fit fit) {
  expand(instruction.results, type, elements, fit);
  checkWritable(instruction.results);
}

void Decoder::sources(Type type, unsigned elements, Fit fit) {
  expand(instruction.sources, type, elements, fit);
  for (const Operand& source : instruction.sources)
    if (source.namesRegister() && source.index == Sink) unknownForm();
}

void Decoder::resultAndPredicate(Type type) {
  const WrittenOperand& operand = take();
  if (operand.shape != Shape::Scalar && operand.shape != Shape::Pair) unknownForm();
  Term second = operand.shape == Shape::Pair ? operand.terms[1] : Term{"_"};
  instruction.results = {resolve(operand.terms[0], type), resolve(second, Type::predicate())};
  checkWritable(instruction.results);
}

Decoder::Selection Decoder::appendSelected(llvm::SmallVectorImpl<Operand>& out) {
  Term term = takeScalar();
  Selection selection{term.name.split('.').second, std::exchange(term.minus, false)};
  term.name = term.name.split('.').first;
  out.push_back(resolve(term, Type::bits(32)));
  return selection;
}

Decoder::Selection Decoder::selectedResult() {
  Selection selection = appendSelected(instruction.results);
  checkWritable(instruction.results);
  return selection;
}

Decoder::Selection Decoder::selectedSource() { return appendSelected(instruction.sources); }

bool Decoder::atPredicate() const {
  if (operands.empty() || operands.front().shape != Shape::Scalar) return false;
  Binding binding = find(operands.front().terms[0]);
  return binding.is(Symbol::Kind::Register) &&
         binding.symbol->declaration.type == Type::predicate();
}

void Decoder::address(u64 size, Space named) {
  const WrittenOperand& operand = take();
  if (operand.shape != Shape::Address &&
      (operand.shape != Shape::Scalar || !operand.terms[0].subscripted))
    unknownForm();
  Term term = operand.terms[0];
  Binding binding = find(term);
  u64 offset = binding.is(Symbol::Kind::Register) ? std::exchange(term.constant.bits, 0) : 0;
  Operand address = resolve(term, Type::bits(term.name.empty() ? 64 : 16), Fit::OrWider);
  address.value += offset;

  if (binding.is(Symbol::Kind::Variable)) {
    const Declaration& variable = binding.symbol->declaration;
    bool inFrame = address.kind == Operand::Kind::Register;
    // The frame is one region, so the bounds of a .param variable in it are checked here.
    u64 start = address.value - binding.symbol->address.value;
    u64 needed = instruction.results.empty() ? size : 1;
    if (inFrame && variable.space == Space::Param &&
        (start > variable.size() || start + needed > variable.size()))
      fault(Fault::Rule::OutOfBounds,
            llvm::formatv(
                "out-of-bounds access of {0} bytes at offset {1} of {2}, which has {3} bytes", size,
                s64(start), term.name, variable.size()));
    Space space = inFrame ? Space::Local : *variable.space;
    if (named == Space::Generic)
      address.value += windowOf(space);
    else if (named != variable.space && named != space)
      invalidCode(term.name + " is in another state space");
  }
  instruction.sources.push_back(address);
}

void Decoder::noteAccess(AccessKind kind, u32 size, Space named) {
  using To = decoded::Space;
  constexpr std::array spaces{To::Generic, To::Global,   To::Shared,
                              To::Private, To::Constant, To::Parameter};
  instruction.accesses.push_back({kind, spaces[unsigned(named)], size});
}

void Decoder::guessOperands(Lexer& lexer) {
  instruction.results.clear();
  instruction.sources.clear();
  instruction.accesses.clear();
  bool isFirst = true, hasAddress = false;
  for (int depth = 0; !lexer.at(";") && !lexer.at(Token::Kind::End); lexer.take()) {
    depth += (lexer.at("{") || lexer.at("(")) - (lexer.at("}") || lexer.at(")"));
    isFirst &= depth > 0 || !lexer.at(",");
    hasAddress |= lexer.at("[");
    Binding binding = lexer.at(Token::Kind::Word) ? find({lexer.peek().text}) : Binding{};
    if (!binding.is(Symbol::Kind::Register)) continue;
    llvm::SmallVector<Operand, 1> parts = asArgument(binding, scopes);
    instruction.sources.append(parts);
    if (isFirst && !hasAddress) instruction.results.append(parts);
  }
  if (!hasAddress) return;
  llvm::StringRef name = instruction.opcode->name();
  AccessKind kind = AccessKind::Update;
  if (llvm::is_contained({"ld", "ldu", "ldmatrix", "tex", "tld4", "suld"}, name))
    kind = AccessKind::Load;
  if (llvm::is_contained({"st", "stmatrix", "sust"}, name)) kind = AccessKind::Store;
  noteAccess(kind, 0, qualifiers.space);
}

void Decoder::label() {
  llvm::StringRef name = takeScalar().name;
  if (name.empty()) unknownForm();
  scopes.referToLabel(name);
}

void Decoder::labelList() {
  Binding list = find(takeScalar());
  if (!list.is(Symbol::Kind::BranchTargets)) unknownForm();
  for (llvm::StringRef name : list.symbol->labels) scopes.referToLabel(name);
}

void Decoder::appendArguments(llvm::SmallVectorImpl<Operand>& out) {
  if (operands.empty() || operands.front().shape != Shape::List) return;
  for (const Term& term : take().terms) {
    if (term.name.empty() && term.constant.kind != Constant::Kind::Double)
      out.push_back({.value = term.constant.bits});
    else if (Binding binding = scopes.find(term.name); binding.symbol)
      llvm::append_range(out, asArgument(binding, scopes));
    else
      unknownForm();
  }
}

void Decoder::call() {
  appendArguments(instruction.results);
  checkWritable(instruction.results);
  instruction.sources.push_back(resolve(takeScalar(), Type::bits(64)));
  appendArguments(instruction.sources);
  // Arguments are checked against the function that is reached, whatever the prototype says.
  if (remaining() > 0 && !find(takeScalar()).symbol) invalidCode("undeclared prototype");
}

void decodeCall(Decoder& decoder) {
  decoder.call();
  decoder.instruction.effect = Effect::Control;
}

llvm::SmallVector<Operand, 1> asArgument(Binding binding, Scopes& scopes) {
  const Symbol& symbol = *binding.symbol;
  const Declaration& declared = symbol.declaration;
  if (binding.is(Symbol::Kind::Register)) {
    u32 width = std::min(declared.type.width(), 64U);
    llvm::SmallVector<Operand, 1> parts;
    for (unsigned part = 0; part < declared.vector * declared.type.width() / width; ++part)
      parts.push_back({Operand::Kind::Register, scopes.registerOf(binding, part), width});
    return parts;
  }
  if (declared.space != Space::Param || symbol.address.kind != Operand::Kind::Register)
    unsupported("passing " + declared.name + " in a call");
  return {Operand{Operand::Kind::Parameter, 0, u32(declared.size() * 8), symbol.address.value}};
}

} // namespace lanediff::ptx
