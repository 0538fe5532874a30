#include "executors/ptx/qualifiers.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSwitch.h>

namespace lanediff::ptx {
namespace {

using ieee::Rounding;
using Setter = void (*)(Qualifiers&);

template <auto Field, auto Value = true> void set(Qualifiers& qualifiers) {
  qualifiers.*Field = Value;
}

template <auto... Fields> void setAll(Qualifiers& qualifiers) { (set<Fields>(qualifiers), ...); }

template <Rounding Mode> constexpr Setter rounds = set<&Qualifiers::rounding, Mode>;
template <u8 Relations> constexpr Setter holdsIf = set<&Qualifiers::relations, Relations>;

const llvm::StringMap<Setter>& setters() {
  static const llvm::StringMap<Setter> table = {
      {"v2", set<&Qualifiers::vector, 2>},
      {"v4", set<&Qualifiers::vector, 4>},
      {"v8", set<&Qualifiers::vector, 8>},
      {"rz", rounds<Rounding::TowardZero>},
      {"rzi", rounds<Rounding::TowardZero>},
      {"rm", rounds<Rounding::Down>},
      {"rmi", rounds<Rounding::Down>},
      {"rp", rounds<Rounding::Up>},
      {"rpi", rounds<Rounding::Up>},
      {"eq", holdsIf<Equal>},
      {"ne", holdsIf<Less | Greater>},
      {"lt", holdsIf<Less>},
      {"le", holdsIf<Less | Equal>},
      {"gt", holdsIf<Greater>},
      {"ge", holdsIf<Greater | Equal>},
      {"lo", holdsIf<Less>},
      {"ls", holdsIf<Less | Equal>},
      {"hi", holdsIf<Greater>},
      {"hs", holdsIf<Greater | Equal>},
      {"equ", holdsIf<Unordered | Equal>},
      {"neu", holdsIf<Unordered | Less | Greater>},
      {"ltu", holdsIf<Unordered | Less>},
      {"leu", holdsIf<Unordered | Less | Equal>},
      {"gtu", holdsIf<Unordered | Greater>},
      {"geu", holdsIf<Unordered | Greater | Equal>},
      {"num", holdsIf<Less | Equal | Greater>},
      {"nan", holdsIf<Unordered>},
      {"and", set<&Qualifiers::boolOp, BoolOp::And>},
      {"or", set<&Qualifiers::boolOp, BoolOp::Or>},
      {"xor", set<&Qualifiers::boolOp, BoolOp::Xor>},
      {"add", set<&Qualifiers::secondary, Secondary::Add>},
      {"min", set<&Qualifiers::secondary, Secondary::Min>},
      {"max", set<&Qualifiers::secondary, Secondary::Max>},
      {"shr7", set<&Qualifiers::scale, 7>},
      {"shr15", set<&Qualifiers::scale, 15>},
      {"wrap", set<&Qualifiers::wraps>},
      {"po", set<&Qualifiers::plusOne>},
      {"ftz", set<&Qualifiers::ftz>},
      {"sat", set<&Qualifiers::sat>},
      {"satfinite", set<&Qualifiers::satFinite>},
      {"relu", set<&Qualifiers::relu>},
      {"NaN", set<&Qualifiers::propagateNaN>},
      {"abs", set<&Qualifiers::abs>},
      {"xorsign", set<&Qualifiers::xorSign>},
      {"approx", set<&Qualifiers::approximate>},
      {"full", set<&Qualifiers::approximate>},
      {"cc", set<&Qualifiers::carryOut>},
      {"L2::cache_hint", set<&Qualifiers::cacheHint>},
      {"volatile", setAll<&Qualifiers::strong, &Qualifiers::isVolatile>},
      {"relaxed", setAll<&Qualifiers::strong, &Qualifiers::relaxed>},
      {"acquire", setAll<&Qualifiers::strong, &Qualifiers::acquires>},
      {"release", setAll<&Qualifiers::strong, &Qualifiers::releases>},
      {"acq_rel", setAll<&Qualifiers::strong, &Qualifiers::acquires, &Qualifiers::releases>},
      {"sc", set<&Qualifiers::sequential>},
      {"cta", set<&Qualifiers::scope, Scope::Cta>},
      {"cluster", set<&Qualifiers::scope, Scope::Cluster>},
      {"sys", set<&Qualifiers::scope, Scope::Sys>},
  };
  return table;
}

} // namespace

std::optional<Type> Type::parse(llvm::StringRef name) {
  using enum Kind;
  static const llvm::StringMap<Type> types = {
      {"pred", predicate()},      {"b8", {Bits, 8}},           {"b16", {Bits, 16}},
      {"b32", {Bits, 32}},        {"b64", {Bits, 64}},         {"b128", {Bits, 128}},
      {"u8", {Unsigned, 8}},      {"u16", {Unsigned, 16}},     {"u32", {Unsigned, 32}},
      {"u64", {Unsigned, 64}},    {"s8", {Signed, 8}},         {"s16", {Signed, 16}},
      {"s32", {Signed, 32}},      {"s64", {Signed, 64}},       {"u16x2", {Unsigned, 16, 2}},
      {"s16x2", {Signed, 16, 2}}, {"f16", {Float, 16}},        {"f32", {Float, 32}},
      {"f64", {Float, 64}},       {"f16x2", {Float, 16, 2}},   {"f32x2", {Float, 32, 2}},
      {"bf16", {BFloat, 16}},     {"bf16x2", {BFloat, 16, 2}}, {"e4m3x2", {E4M3, 8, 2}},
      {"e5m2x2", {E5M2, 8, 2}},   {"e2m3x2", {E2M3, 8, 2}},    {"e3m2x2", {E3M2, 8, 2}},
      {"e2m1x2", {E2M1, 4, 2}},   {"ue8m0x2", {UE8M0, 8, 2}}};
  auto found = types.find(name);
  if (found == types.end()) return std::nullopt;
  return found->second;
}

std::optional<Space> parseSpace(llvm::StringRef name) {
  return llvm::StringSwitch<std::optional<Space>>(name.split(':').first)
      .Case("global", Space::Global)
      .Case("shared", Space::Shared)
      .Case("local", Space::Local)
      .Case("const", Space::Const)
      .Case("param", Space::Param)
      .Default(std::nullopt);
}

Qualifiers::Qualifiers(llvm::ArrayRef<llvm::StringRef> suffixes) {
  for (llvm::StringRef suffix : suffixes) {
    if (std::optional<Type> named = Type::parse(suffix)) {
      penultimate = std::exchange(source, *named);
      if (type.width() == 0) type = *named;
    } else if (std::optional<Space> named = parseSpace(suffix)) {
      space = *named;
      reachesCluster |= suffix == "shared::cluster";
    } else if (Setter setter = setters().lookup(suffix)) {
      setter(*this);
    }
  }
}

} // namespace lanediff::ptx
