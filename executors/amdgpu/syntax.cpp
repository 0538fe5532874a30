#include "executors/amdgpu/syntax.h"

#include "executors/emulation/trap.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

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
  if (unsigned number = 0; name.starts_with("ttmp") && llvm::to_integer(name.substr(4), number))
    return Operand::scalar(ttmp0 + number, 1);
  return llvm::StringSwitch<std::optional<Operand>>(name)
      .Case("flat_scratch", Operand::scalar(flatScratch, 2))
      .Case("flat_scratch_lo", Operand::scalar(flatScratch, 1))
      .Case("flat_scratch_hi", Operand::scalar(flatScratch + 1, 1))
      .Case("src_flat_scratch_base_lo", aperture(flatScratchBase))
      .Case("src_flat_scratch_base_hi", aperture(flatScratchBase >> 32))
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
         token.starts_with("lit(") || token.starts_with("lit64(") || namedOperand(token);
}

Operand parseRegister(StringRef text) {
  char bank = text.front();
  text = text.drop_front();
  Operand operand{.kind = bank == 's' ? Kind::Scalar : Kind::Vector,
                  .isAccumulator = bank == 'a',
                  .isHighHalf = text.consume_back(".h")};
  text.consume_back(".l");
  auto [first, last] = unwrap(text, "[", "]") ? text.split(':') : std::pair(text, text);
  operand.index = parseInteger(first);
  operand.count = parseInteger(last) - operand.index + 1;
  if (bank == 's' && operand.index + operand.count > generalScalars) unallocatedRegister();
  return operand;
}

} // namespace

void requireForm(bool holds) {
  if (!holds) emulation::unsupported("this form of the instruction");
}

void unallocatedRegister() {
  emulation::fault(Fault::Rule::UnallocatedRegister,
                   "use of a register that the kernel descriptor does not allocate");
}

bool unwrap(StringRef& text, StringRef open, StringRef close) {
  return text.consume_front(open) && text.consume_back(close);
}

i64 parseInteger(StringRef text) {
  bool negative = text.consume_front("-");
  u64 magnitude = 0;
  requireForm(!text.getAsInteger(0, magnitude));
  return negative ? -magnitude : magnitude;
}

Operand parseOperand(StringRef& text) {
  bool negated = unwrap(text, "neg(", ")") || (!isNumber(text) && text.consume_front("-"));
  bool absolute = unwrap(text, "|", "|");
  bool signExtended = unwrap(text, "sext(", ")");
  unwrap(text, "lit(", ")");
  unwrap(text, "lit64(", ")");

  Operand operand{Kind::Constant};
  if (isNumberedRegister(text)) {
    operand = parseRegister(std::exchange(text, {}));
  } else if (!isNumber(text)) {
    std::optional<Operand> named = namedOperand(std::exchange(text, {}));
    requireForm(named.has_value());
    operand = *named;
  }
  operand.negated = negated;
  operand.absolute = absolute;
  operand.signExtended = signExtended;
  return operand;
}

std::optional<decoded::Registers> registersOf(const Operand& operand) {
  using decoded::File;
  auto in = [&](File file, unsigned start) {
    return decoded::Registers{file, operand.index - start, operand.count};
  };
  switch (operand.kind) {
  case Kind::Vector: return in(operand.isAccumulator ? File::Accumulator : File::Vector, 0);
  case Kind::Scalar:
    if (operand.index >= exec) return in(File::Exec, exec);
    if (operand.index == m0) return in(File::M0, m0);
    return operand.index >= vcc && operand.index < ttmp0 ? in(File::Vcc, vcc) : in(File::Scalar, 0);
  case Kind::Scc: return in(File::Scc, 0);
  case Kind::Vccz: return in(File::Vcc, 0);
  case Kind::Execz: return in(File::Exec, 0);
  default: return std::nullopt;
  }
}

std::pair<StringRef, StringRef> mnemonicAndSuffixOf(StringRef text) {
  StringRef mnemonic = text.split(' ').first;
  for (StringRef suffix : {"_e64_dpp", "_e32", "_e64", "_sdwa", "_dpp"})
    if (mnemonic.consume_back(suffix)) return {mnemonic, suffix};
  return {mnemonic, {}};
}

std::string withRegisterMsbs(StringRef text, u8 msbs) {
  if (auto [first, second] = halvesOf(text); !second.empty())
    return withRegisterMsbs(first, msbs) + " :: " + withRegisterMsbs(second, msbs);
  Syntax syntax(text);
  StringRef name = syntax.mnemonic;
  bool hasResult = name.starts_with("v_")
                       ? !name.starts_with("v_cmpx")
                       : name.starts_with("buffer_") || text.contains("TH_ATOMIC_RETURN") ||
                             name.contains("_load") || name.contains("_rtn") ||
                             name.contains("permute") || name.contains("swizzle");
  bool hasCarry = name.starts_with("v_") && (name.contains("_co_") || name.contains("div_scale"));
  std::string result;
  const char* copied = text.begin();
  for (auto [position, operand] : llvm::enumerate(syntax.operands)) {
    size_t role = position + !hasResult - (hasCarry && position > 0);
    StringRef rest = operand.ltrim("-|");
    if (role > 3 || !isNumberedRegister(rest) || !rest.consume_front("v")) continue;
    for (unsigned number = 0; rest.consume_front("[") || rest.consume_front(":") ||
                              (!rest.empty() && llvm::isDigit(rest[0]));) {
      result.append(copied, rest.begin());
      rest.consumeInteger(10, number);
      result += llvm::utostr(number + 256 * (msbs >> 2 * role & 3));
      copied = rest.begin();
    }
  }
  return result.append(copied, text.end());
}

Syntax::Syntax(StringRef text) {
  std::tie(mnemonic, suffix) = mnemonicAndSuffixOf(text);
  for (text = text.substr(mnemonic.size() + suffix.size() + 1); !text.empty();) {
    StringRef token = text.take_front(tokenLength(text));
    text = text.substr(token.size() + 1);
    if (token.empty()) continue;
    if (isOperand(token)) {
      operands.push_back(token);
      continue;
    }
    size_t end = std::min(token.find(':'), token.find('('));
    StringRef value = token.substr(end);
    if (!value.consume_front(":")) unwrap(value, "(", ")");
    modifiers.push_back({token.substr(0, end), value});
  }
}

} // namespace lanediff::amdgpu
