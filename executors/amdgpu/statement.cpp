#include "executors/amdgpu/statement.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Endian.h>

namespace lanediff::amdgpu {
namespace {

using llvm::StringRef;
using Kind = Operand::Kind;

/// The length of the first token. Spaces and commas inside brackets do not end it.
size_t tokenLength(StringRef text) {
  int depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    depth += (c == '[' || c == '(') - (c == ']' || c == ')');
    if (depth == 0 && (c == ' ' || c == ',')) return i;
  }
  return text.size();
}

bool unwrap(StringRef& text, StringRef open, StringRef close) {
  return text.consume_front(open) && text.consume_back(close);
}

bool isNumber(StringRef text) {
  text.consume_front("-");
  return !text.empty() && llvm::isDigit(text.front());
}

bool isNumberedRegister(StringRef text) {
  return text.size() > 1 && StringRef("sva").contains(text[0]) &&
         (text[1] == '[' || llvm::isDigit(text[1]));
}

std::optional<Operand> namedOperand(StringRef name) {
  auto aperture = [](u64 address) { return Operand{.kind = Kind::Constant, .constant = address}; };
  return llvm::StringSwitch<std::optional<Operand>>(name)
      .Case("vcc", Operand::scalar(vcc, 2))
      .Case("vcc_lo", Operand::scalar(vcc, 1))
      .Case("vcc_hi", Operand::scalar(vcc + 1, 1))
      .Case("exec", Operand::scalar(exec, 2))
      .Case("exec_lo", Operand::scalar(exec, 1))
      .Case("exec_hi", Operand::scalar(exec + 1, 1))
      .Case("m0", Operand::scalar(m0, 1))
      .Cases({"null", "off"}, Operand{Kind::Null})
      .Case("src_scc", Operand{Kind::Scc})
      .Case("src_vccz", Operand{Kind::Vccz})
      .Case("src_execz", Operand{Kind::Execz})
      .Case("src_shared_base", aperture(sharedAperture))
      .Case("src_shared_limit", aperture(sharedAperture + wholeRegister))
      .Case("src_private_base", aperture(privateAperture))
      .Case("src_private_limit", aperture(privateAperture + wholeRegister))
      .Default(std::nullopt);
}

bool isOperand(StringRef token) {
  return isNumberedRegister(token) || isNumber(token) || token.starts_with("-") ||
         token.starts_with("|") || token.starts_with("neg(") || token.starts_with("sext(") ||
         token.starts_with("lit(") || namedOperand(token);
}

i64 parseInteger(StringRef text) {
  bool negative = text.consume_front("-");
  u64 magnitude = 0;
  requireForm(!text.getAsInteger(0, magnitude));
  return negative ? -magnitude : magnitude;
}

/// CDNA3 table 23. An integer operand gets the single- or double-precision pattern.
u64 inlineFloat(double value, Type type) {
  // The manuals disagree on what a dot product sees.
  requireForm(!isPair(type));
  // 1/(2*pi) is printed rounded, and the machine's value is not the nearest double either.
  if (value > 0.15 && value < 0.16) {
    if (type == Type::BF16) return 0x3e22;
    value = std::bit_cast<double>(0x3fc45f306dc9c882);
  }
  return ieee::fromDouble(formatOf(type), value);
}

} // namespace

void requireForm(bool holds) {
  if (!holds) emulation::unsupported("this form of the instruction");
}

Statement::Statement(StringRef text, llvm::ArrayRef<u8> encoding, const Kernel& kernel)
    : kernel(kernel), encoding(encoding) {
  std::tie(mnemonic, text) = text.split(' ');
  for (StringRef known : {"_e64_dpp", "_e32", "_e64", "_sdwa", "_dpp"})
    if (suffix.empty() && mnemonic.consume_back(known)) suffix = known;
  while (!text.empty()) {
    size_t length = tokenLength(text);
    if (length) addToken(text.take_front(length));
    text = text.substr(length + 1);
  }
}

void Statement::addToken(StringRef token) {
  if (isOperand(token)) return operands.push_back(token);
  size_t end = std::min(token.find(':'), token.find('('));
  StringRef value = token.substr(end);
  if (!value.consume_front(":")) unwrap(value, "(", ")");
  modifiers.push_back({token.substr(0, end), value});
}

StringRef Statement::nextOperand() {
  requireForm(operandsLeft() > 0);
  return operands[taken++];
}

Operand Statement::operand(Type type) {
  StringRef text = nextOperand();
  bool negated = unwrap(text, "neg(", ")") || (!isNumber(text) && text.consume_front("-"));
  bool absolute = unwrap(text, "|", "|");
  bool signExtended = unwrap(text, "sext(", ")");
  unwrap(text, "lit(", ")");

  Operand operand;
  if (isNumberedRegister(text)) {
    parseRegister(text, operand);
  } else if (isNumber(text)) {
    operand = {.kind = Kind::Constant, .constant = parseConstant(text, type)};
  } else {
    std::optional<Operand> named = namedOperand(text);
    requireForm(named.has_value());
    operand = *named;
  }
  operand.negated = negated;
  operand.absolute = absolute;
  operand.signExtended = signExtended;
  return operand;
}

void Statement::parseRegister(StringRef text, Operand& operand) const {
  char bank = text.front();
  text = text.drop_front();
  operand.isHighHalf = text.consume_back(".h");
  text.consume_back(".l");
  auto [first, last] = unwrap(text, "[", "]") ? text.split(':') : std::pair(text, text);
  operand.kind = bank == 's' ? Kind::Scalar : Kind::Vector;
  operand.index = parseInteger(first);
  operand.count = parseInteger(last) - operand.index + 1;

  if (bank == 'a') operand.index += kernel.firstAccumulator();
  unsigned limit = bank == 's'   ? generalScalars
                   : bank == 'v' ? kernel.firstAccumulator()
                                 : kernel.vectorRegisters();
  if (operand.index + operand.count > limit)
    emulation::fault(Fault::Rule::UnallocatedRegister,
                     "use of a register that the kernel descriptor does not allocate");
}

/// The dword that follows a vector instruction proper, which is one dword long or two.
std::optional<u32> Statement::literal() const {
  bool isShort = suffix == "_e32" || mnemonic.contains("mk_") || mnemonic.contains("ak_");
  if (encoding.size() < (isShort ? 8 : 12) || suffix.ends_with("_dpp")) return std::nullopt;
  return llvm::support::endian::read32le(encoding.end() - 4);
}

u64 Statement::parseConstant(StringRef text, Type type) const {
  if (text.contains('.')) {
    double value = 0;
    requireForm(llvm::to_float(text, value));
    return inlineFloat(value, type);
  }
  u64 value = parseInteger(text);
  if (!text.starts_with("0x")) return value;

  // CDNA3 6.2.1.1.
  if (type == Type::F64) return value >> 32 ? value : value << 32;
  if (type == Type::I64) return i32(value);
  if (mnemonic.starts_with("s_") || value > lowHalf) return value;
  // The printer cuts a 16-bit operand's literal to 16 bits, and spells a float constant in a 16-bit
  // integer operand as if it were the literal of a half.
  if (std::optional<u32> dword = literal(); dword && u16(*dword) == value) return *dword;
  return type == Type::B16 ? inlineFloat(ieee::toDouble(ieee::binary16, u16(value)), type) : value;
}

Operand Statement::scalarSource(Type type) {
  Operand source = operand(type);
  unsigned count = type == Type::Mask ? maskDwords() : llvm::divideCeil(widthOf(type), 32);
  requireForm(source.kind != Kind::Vector && !source.hasModifiers() &&
              (source.kind != Kind::Scalar || source.count == count));
  return source;
}

Operand Statement::scalars(unsigned count) {
  Operand registers = operand(Type::B32);
  requireForm(
      registers.kind == Kind::Null ||
      (registers.kind == Kind::Scalar && registers.count == count && !registers.hasModifiers()));
  return registers;
}

Operand Statement::vectors(unsigned count, bool orOff) {
  Operand registers = operand(Type::B32);
  requireForm(
      (orOff && registers.kind == Kind::Null) ||
      (registers.kind == Kind::Vector && registers.count == count && !registers.hasModifiers()));
  return registers;
}

i64 Statement::immediate() { return parseInteger(nextOperand()); }

u16 Statement::encodedField(StringRef spelling) {
  text(spelling);
  return llvm::support::endian::read16le(encoding.data());
}

std::optional<StringRef> Statement::text(StringRef name) {
  auto* found = llvm::find_if(modifiers, [&](const Modifier& m) { return m.name == name; });
  if (found == modifiers.end()) return std::nullopt;
  StringRef value = found->value;
  modifiers.erase(found);
  return value;
}

std::optional<i64> Statement::number(StringRef name) {
  std::optional<StringRef> value = text(name);
  return value ? std::optional(parseInteger(*value)) : std::nullopt;
}

NumberList Statement::list(StringRef name) {
  NumberList numbers;
  if (std::optional<StringRef> value = text(name)) {
    requireForm(unwrap(*value, "[", "]"));
    for (StringRef item : llvm::split(*value, ',')) numbers.push_back(parseInteger(item));
  }
  return numbers;
}

void Statement::ignoreRest() {
  taken = operands.size();
  modifiers.clear();
}

void Statement::finish() const {
  if (!modifiers.empty()) emulation::unsupported("the modifier " + modifiers.front().name);
  requireForm(operandsLeft() == 0);
}

} // namespace lanediff::amdgpu
