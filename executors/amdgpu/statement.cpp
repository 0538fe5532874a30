#include "executors/amdgpu/statement.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Endian.h>

namespace lanediff::amdgpu {
namespace {

using llvm::StringRef;
using Kind = Operand::Kind;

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

Statement::Statement(StringRef text, llvm::ArrayRef<u8> encoding, const Kernel& kernel,
                     decoded::Effects& effects)
    : Syntax(text), kernel(kernel), effects(effects), encoding(encoding) {}

StringRef Statement::nextOperand() {
  requireForm(operandsLeft() > 0);
  return operands[taken++];
}

Operand Statement::operand(Type type) {
  StringRef text = nextOperand();
  Operand operand = parseOperand(text);
  if (!text.empty()) operand.constant = parseConstant(text, type);
  if (operand.kind != Kind::Vector) return operand;
  if (operand.isAccumulator) operand.index += kernel.firstAccumulator();
  if (operand.index + operand.count >
      (operand.isAccumulator ? kernel.vectorRegisters() : kernel.firstAccumulator()))
    unallocatedRegister();
  return operand;
}

void Statement::note(Use use, Operand operand, u32 bits, decoded::Indexing indexing) {
  if (operand.isAccumulator) operand.index -= kernel.firstAccumulator();
  if (operand.kind == Kind::Vccz || operand.kind == Kind::Execz) operand.count = maskDwords();
  std::optional<decoded::Registers> registers = registersOf(operand);
  if (!registers) return;
  registers->bits = bits;
  registers->indexing = indexing;
  note(use, *registers);
}

void Statement::note(Use use, decoded::File file, u32 bits) {
  bool isMask = file == decoded::File::Vcc || file == decoded::File::Exec;
  note(use, decoded::Registers{file, 0, isMask ? maskDwords() : 1, bits});
}

void Statement::note(Use use, const decoded::Registers& registers) {
  if (use != Use::Write) effects.read(registers);
  if (use != Use::Read) effects.write(registers);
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
    // Only where there is no `op_sel` is its upper half taken (CDNA5 4.1).
    bool isSingle = type == Type::BF16 && kernel.family().hasWideOperands && suffix != "_e32";
    return inlineFloat(value, isSingle ? Type::F32 : type);
  }
  bool isShort = suffix == "_e32" || mnemonic.starts_with("s_") || mnemonic.contains("k_f64");
  if (kernel.family().hasWideOperands && isShort && encoding.size() == 12 && text.starts_with("0x"))
    return llvm::support::endian::read64le(encoding.end() - 8);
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
  note(Use::Read, source);
  return source;
}

Operand Statement::scalars(Use use, unsigned count) {
  Operand registers = operand(Type::B32);
  requireForm(
      registers.kind == Kind::Null ||
      (registers.kind == Kind::Scalar && registers.count == count && !registers.hasModifiers()));
  note(use, registers);
  return registers;
}

Operand Statement::vectors(Use use, unsigned count, u32 bits) {
  Operand registers = operand(Type::B32);
  requireForm(registers.kind == Kind::Vector && registers.count == count &&
              !registers.hasModifiers());
  note(use, registers, bits);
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
