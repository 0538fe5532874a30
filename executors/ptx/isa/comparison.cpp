// Comparison and selection (PTX ISA 9.7.6 and 9.7.7).
#include "executors/ptx/isa/floats.h"
#include "executors/ptx/isa/scalar.h"

#include <llvm/ADT/StringExtras.h>

namespace lanediff::ptx {
namespace {

template <class T> Relation relationOf(T a, T b) {
  if (a == b) return Equal;
  if (a < b) return Less;
  return a > b ? Greater : Unordered;
}

Relation relate(const Qualifiers& q, u64 a, u64 b) {
  if (q.source.isSigned()) return relationOf(s64(a), s64(b));
  if (!q.source.isFloat()) return relationOf(a, b);
  ieee::Format format = q.source.format();
  bool flushes = q.ftz && format != ieee::binary64;
  auto number = [&](u64 x) { return ieee::toDouble(format, flushes ? format.flush(x) : x); };
  return relationOf(number(a), number(b));
}

/// Calls `write(lane, first, second)` with the outcomes for the two elements of a packed type, or
/// for the comparison and its complement.
template <class Write> void compare(Step& step, Write write) {
  const Qualifiers& q = step.qualifiers;
  const Row &a = step.source(0), &b = step.source(1);
  const Row& c = q.boolOp == BoolOp::None ? a : step.source(2);
  for (unsigned lane : step.lanes()) {
    auto holds = [&](unsigned i) {
      return (q.relations &
              relate(q, q.source.element(a[lane], i), q.source.element(b[lane], i))) != 0;
    };
    bool first = holds(0), second = q.source.elements == 2 ? holds(1) : !first;
    write(lane, combine(q.boolOp, first, c[lane] & 1), combine(q.boolOp, second, c[lane] & 1));
  }
}

void decodeCompared(Decoder& decoder) {
  decoder.source(decoder.qualifiers.source);
  decoder.source(decoder.qualifiers.source);
  if (decoder.qualifiers.boolOp != BoolOp::None) decoder.source(Type::predicate());
}

void decodeSetp(Decoder& decoder) {
  decoder.resultAndPredicate(Type::predicate());
  decodeCompared(decoder);
}

void setp(Step& step) {
  Row &p = step.result(0), &q = step.result(1);
  compare(step, [&](unsigned lane, bool first, bool second) {
    q[lane] = second;
    p[lane] = first;
  });
}

void decodeSet(Decoder& decoder) {
  decoder.result(decoder.qualifiers.type);
  decodeCompared(decoder);
}

void set(Step& step) {
  const Qualifiers& q = step.qualifiers;
  bool packed = q.source.elements == 2;
  u64 truth = q.type.isFloat() ? q.type.format().one() : packed ? 0xffff : ~u64{0};
  Row& d = step.result();
  compare(step, [&](unsigned lane, bool first, bool second) {
    d[lane] = (first ? truth : 0) | (packed && second ? truth << 16 : 0);
  });
}

} // namespace

void addComparisonInstructions(InstructionTable& table) {
  const std::string ordered = "eq|ne|lt|le|gt|ge";
  const std::string onFloats = ordered + "|equ|neu|ltu|leu|gtu|geu|num|nan";
  struct Compared {
    std::string operators, types, setTypes;
  };
  const std::string scalars = "u32|s32|f32|f16|bf16";
  for (const auto& [operators, types, setTypes] : {
           Compared{"eq|ne", "Bits", scalars},
           Compared{ordered, "Signed", scalars},
           Compared{ordered + "|lo|ls|hi|hs", "Unsigned", scalars},
           Compared{onFloats, "f64", scalars},
           Compared{onFloats + " {ftz}", "f32", scalars},
           Compared{onFloats + " {ftz}", "f16", "u16|s16|u32|s32|f16|bf16"},
           Compared{onFloats, "bf16", "u16|s16|u32|s32"},
           Compared{onFloats + " {ftz}", "f16x2", "u32|s32|f16x2"},
           Compared{onFloats, "bf16x2", "u32|s32|bf16x2"},
       }) {
    table.add(llvm::join_items(' ', "setp {BoolOp}", operators, types), {decodeSetp, setp});
    table.add(llvm::join_items(' ', "set {BoolOp}", operators, setTypes, types), {decodeSet, set});
  }

  table.add("setp {BoolOp} ftz BFloat " + onFloats, refusedFlush);

  scalar<Unsigned>(table, "selp b#|u#|s#|f#", []<class T>(T a, T b, bool c) { return c ? a : b; });
  scalar<Unsigned>(table, "slct b#|u#|s#|f# s32",
                   []<class T>(T a, T b, s32 c) { return c >= 0 ? a : b; });
  scalar<Unsigned>(table, "slct {ftz} b#|u#|s#|f# f32", []<class T>(Thread t, T a, T b, u32 c) {
    return relate(t.qualifiers(), c, 0) & (Greater | Equal) ? a : b;
  });
}

} // namespace lanediff::ptx
