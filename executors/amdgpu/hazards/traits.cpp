#include "executors/amdgpu/hazards/traits.h"

#include "core/matrix_name.h"
#include "executors/amdgpu/isa/access.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/Regex.h>

namespace lanediff::amdgpu::hazards {
namespace {

using decoded::File;
using llvm::StringRef;

Class classesByName(StringRef mnemonic) {
  using enum Class;
  static const std::pair<llvm::Regex, Class> patterns[] = {
      {llvm::Regex("^v_nop"), VectorNop},
      {llvm::Regex("^v_(exp|log|rcp|rsq|sqrt|sin|cos|tanh)_"), Transcendental},
      {llvm::Regex("^v_dot"), Dot},
      {llvm::Regex("^v_(read|readfirst|write)lane_"), SingleLane},
      {llvm::Regex("^v_permlane"), PermuteLanes},
      {llvm::Regex("^v_div_fmas_"), DivFmas},
      {llvm::Regex("^v_(fma|mad)_mixhi_"), ShiftsResult},
      {llvm::Regex("^v_accvgpr_read"), AccumulatorRead},
      {llvm::Regex("^v_accvgpr_write"), AccumulatorWrite},
      {llvm::Regex("^s_setreg_"), SetRegister},
      {llvm::Regex("^s_getreg_"), GetRegister},
      {llvm::Regex("^s_set_vgpr_msb"), SetMsbs},
      {llvm::Regex("^s_(sendmsg|movrel)|_load_lds_"), NeedsM0Early}};
  static llvm::StringMap<Class> known;
  auto [entry, isNew] = known.try_emplace(mnemonic, None);
  if (isNew)
    for (const auto& [pattern, found] : patterns)
      if (pattern.match(mnemonic)) entry->second |= found;
  return entry->second;
}

std::optional<StringRef> modifierOf(const Syntax& syntax, StringRef name) {
  for (const Syntax::Modifier& modifier : syntax.modifiers)
    if (modifier.name == name) return modifier.value;
  return std::nullopt;
}

void add(RegisterList& list, StringRef operand) {
  if (std::optional<decoded::Registers> registers = registersOf(parseOperand(operand)))
    list.push_back(*registers);
}

/// CDNA1 7.1, CDNA3 table 28 and CDNA4 table 28, at four cycles to a pass.
void classifyMatrix(Traits& traits, const matrix::Name& name, const Family& family) {
  using enum matrix::Number;
  if (!traits.mnemonic.starts_with("v_mfma")) {
    if (name.a != F32) traits.classes |= Class::Wmma;
    traits.passes = name.a == U8 ? 16 : 8;
    return;
  }
  bool isRecent = family.isa == Isa::Cdna3 || family.isa == Isa::Cdna4;
  if (name.a == F64) {
    traits.classes |= Class::Dgemm;
    traits.passes = name.shape.m == 4 ? 4 : 8;
    return;
  }
  traits.classes |= isRecent && name.a == F32 ? Class::Sgemm : Class::Xdl;
  bool isOneBlock = traits.in(Role::Writes).front().count * 64 == name.shape.m * name.shape.n;
  traits.passes = name.shape.m / (isRecent && isOneBlock && name.a != F32 ? 4 : 2);
}

bool shiftsResult(const Syntax& syntax) {
  if (std::optional<StringRef> select = modifierOf(syntax, "dst_sel"))
    return *select != "DWORD" && !select->ends_with("_0");
  std::optional<StringRef> opSel = modifierOf(syntax, "op_sel");
  return opSel && opSel->ends_with("1]") && opSel->count(',') + 1 >= syntax.operands.size();
}

void classifyVector(Traits& traits, const Syntax& syntax, const Family& family) {
  StringRef name = syntax.mnemonic;
  if (syntax.suffix.ends_with("_dpp")) traits.classes |= Class::Dpp;
  if (shiftsResult(syntax)) traits.classes |= Class::ShiftsResult;

  bool hasCarryOut = name.contains("_co_") || name.contains("div_scale") || name.contains("64_");
  hasCarryOut &= traits.in(Role::Writes).size() > 1;
  bool hasResult = !name.starts_with("v_cmpx") || family.cmpxHasDestination;
  llvm::ArrayRef<StringRef> sources(syntax.operands);
  sources = sources.drop_front(std::min<size_t>(hasResult + hasCarryOut, sources.size()));
  bool hasCarryIn = name.contains("_co_") && sources.size() == 3 && !name.starts_with("v_mad");
  if (hasCarryIn || (name.starts_with("v_cndmask") && sources.size() == 3))
    add(traits.in(Role::LaneMask), sources.back());
  for (StringRef source : sources.drop_back(hasCarryIn)) {
    add(traits.in(source.ends_with("z") ? Role::ZeroFlag : Role::Sources), source);
    if (source.contains("0x")) traits.classes |= Class::UsesScalarOrLiteral;
  }
  if (!sources.empty()) add(traits.in(Role::FirstSource), sources[0]);
  if (traits.is(Class::SingleLane) && sources.size() > 1)
    add(traits.in(Role::LaneSelect), sources[1]);
  for (const decoded::Registers& used : traits.in(Role::ReadsOrWrites))
    if (llvm::is_contained({File::Scalar, File::Vcc, File::M0}, used.file))
      traits.classes |= Class::UsesScalarOrLiteral;

  std::optional<matrix::Name> product = matrix::Name::ofAmdgpu(name);
  if (product) classifyMatrix(traits, *product, family);
  if (!product && !traits.is(Class::Dot)) return;
  for (StringRef factor : sources.take_front(2)) add(traits.in(Role::Factors), factor);
  add(traits.in(Role::Addend), sources.size() > 2 ? sources[2] : syntax.operands[0]);
}

void classifyMemory(Traits& traits, const MemoryOperands& operands, const Syntax& syntax,
                    const Kernel& kernel) {
  StringRef name = syntax.mnemonic;
  traits.classes |= name.starts_with("s_")    ? Class::ScalarMemory
                    : name.starts_with("ds_") ? Class::Lds
                                              : Class::VectorMemory;
  if (traits.in(Role::Writes).empty()) traits.classes |= Class::ReturnsNothing;
  if (modifierOf(syntax, "lds")) traits.classes |= Class::NeedsM0Early;
  for (const decoded::Registers& written : traits.in(Role::Writes))
    for (const decoded::Registers& read : traits.in(Role::Reads))
      if (overlap(written, read) && !name.contains("d16"))
        traits.classes |= Class::OverwritesSource;

  Operand data = operands.data[0];
  if (data.kind != Operand::Kind::Vector || data.count <= 2 || traits.is(Class::Lds)) return;
  if (data.isAccumulator) data.index -= kernel.firstAccumulator();
  traits.in(Role::StoredData).push_back(*registersOf(data));
  bool hasOffset =
      operands.segment == Segment::Buffer && operands.scalar.kind == Operand::Kind::Scalar;
  traits.classes |= hasOffset ? Class::WideStoreWithOffset : Class::WideStore;
}

/// The fields of `s_waitcnt_depctr`, from the masks in RDNA4 5.7 and in AMDGPU's operand syntax.
Class awaitedBy(u16 counts) {
  Class awaited = Class::None;
  for (auto [mask, counter] : {std::pair(0xf000, Class::AwaitsVaVdst),
                               {0x0e00, Class::AwaitsVaSdst},
                               {0x0002, Class::AwaitsVaVcc},
                               {0x0001, Class::AwaitsSaSdst}})
    if (!(counts & mask)) awaited |= counter;
  return awaited;
}

void classifyScalar(Traits& traits, u16 immediate, const decoded::Effects& effects) {
  StringRef name = traits.mnemonic;
  if (name == "s_nop") traits.states += immediate & 15;
  if (name == "s_waitcnt_depctr" || name == "s_wait_alu") traits.classes |= awaitedBy(immediate);
  if (traits.is(Class::SetRegister | Class::GetRegister))
    traits.in(Role::HardwareRegister).push_back({File::Special, immediate & 63U});
  bool computes = effects.flow == Flow::Next && !name.starts_with("s_wait");
  traits.classes |= computes ? Class::Salu : Class::Control;
}

} // namespace

bool overlap(const decoded::Registers& a, const decoded::Registers& b) {
  return a.file == b.file && (a.bits & b.bits) && a.first < b.first + b.count &&
         b.first < a.first + a.count;
}

Traits classify(const Instruction& instruction, llvm::ArrayRef<u8> encoding,
                const decoded::Effects& effects, const Kernel& kernel) {
  Syntax syntax(halvesOf(instruction.text).first);
  Traits traits{.mnemonic = syntax.mnemonic.str()};
  traits.classes |= classesByName(syntax.mnemonic);
  traits.in(Role::Reads).assign(effects.reads);
  traits.in(Role::Writes).assign(effects.writes);
  traits.in(Role::ReadsOrWrites).assign(effects.reads);
  traits.in(Role::ReadsOrWrites).append(effects.writes);
  if (instruction.memory) {
    classifyMemory(traits, *instruction.memory, syntax, kernel);
  } else if (syntax.mnemonic.starts_with("v_")) {
    traits.classes |= Class::Valu;
    classifyVector(traits, syntax, kernel.family());
  } else if (syntax.mnemonic.starts_with("s_")) {
    classifyScalar(traits, llvm::support::endian::read16le(encoding.data()), effects);
  } else {
    // Permutes go through the LDS without using its memory.
    traits.classes |= syntax.mnemonic.starts_with("ds_") ? Class::Lds : Class::Control;
  }
  return traits;
}

} // namespace lanediff::amdgpu::hazards
