// The scalar ALU: SOP1, SOP2, SOPK and SOPC (CDNA3 12.1 to 12.4).
#include "executors/amdgpu/isa/bit_math.h"
#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {
namespace {

struct ScalarOp {
  /// A lambda that takes SCC only sets it, unless it is `Tested` or, both read and set, `Carried`.
  enum class Scc { AsWritten, NonZero, Tested, Carried };
  /// Where the first source comes from, if it is not printed.
  enum class First { Printed, Destination };

  u64 (*evaluate)(bool& scc, u64 a, u64 b);
  std::array<Type, 2> sources;
  unsigned sourceCount;
  /// A mask stands for SCC: the instruction is a comparison.
  Type result;
  bool takesScc;
  Scc scc = Scc::AsWritten;
  First first = First::Printed;
};

constexpr auto nonZero = ScalarOp::Scc::NonZero, asWritten = ScalarOp::Scc::AsWritten;
constexpr auto tested = ScalarOp::Scc::Tested, carried = ScalarOp::Scc::Carried;
constexpr auto inPlace = ScalarOp::First::Destination;

template <class F, class R, class... Sources> ScalarOp makeOp() {
  auto evaluate = [](bool& scc, u64 a, u64 b) -> u64 {
    auto call = [&](Sources... sources) {
      if constexpr (std::is_invocable_v<F, Sources...>)
        return F{}(sources...);
      else
        return F{}(scc, sources...);
    };
    if constexpr (sizeof...(Sources) == 1)
      return call(a);
    else
      return call(a, b);
  };
  return {evaluate,
          {Layout<Sources>::type...},
          sizeof...(Sources),
          Layout<R>::type,
          !std::is_invocable_v<F, Sources...>};
}

template <class F, class R, class... Sources> ScalarOp scalarOp(R (F::*)(Sources...) const) {
  return makeOp<F, R, Sources...>();
}

template <class F, class R, class... Sources> ScalarOp scalarOp(R (F::*)(bool&, Sources...) const) {
  return makeOp<F, R, Sources...>();
}

Action bindScalar(const ScalarOp& op, Statement& statement) {
  Operand destination;
  if (op.result != Type::Mask)
    destination =
        statement.scalars(op.first == inPlace ? Use::Update : Use::Write, widthOf(op.result) / 32);
  std::array<Operand, 2> sources{destination};
  for (unsigned i = op.first == inPlace; i < op.sourceCount; ++i)
    sources[i] = statement.scalarSource(op.sources[i]);
  if (op.takesScc || op.scc == nonZero || op.result == Type::Mask)
    statement.note(op.scc == tested    ? Use::Read
                   : op.scc == carried ? Use::Update
                                       : Use::Write,
                   File::Scc);

  return [&op, destination, sources](Wave& wave) {
    u64 a = wave.read(sources[0]), b = op.sourceCount > 1 ? wave.read(sources[1]) : 0;
    u64 result = op.evaluate(wave.scc, a, b);
    if (op.result == Type::Mask || op.scc == nonZero) wave.scc = result != 0;
    wave.write(destination, result);
  };
}

/// `scalar(names, lambda)` adds an instruction. A first parameter `bool& scc` is SCC; a `bool`
/// result goes to SCC; a 16-bit parameter is a SOPK immediate.
struct ScalarDefiner {
  Table& table;

  void add(const llvm::Twine& names, ScalarOp op, ScalarOp::Scc scc, ScalarOp::First first) const {
    op.scc = scc;
    op.first = first;
    table.add(names, [op](Statement& statement) { return bindScalar(op, statement); });
  }

  template <class F>
  void operator()(const llvm::Twine& names, F, ScalarOp::Scc scc = asWritten,
                  ScalarOp::First first = ScalarOp::First::Printed) const {
    add(names, scalarOp(&F::operator()), scc, first);
  }
};

/// Sets SCC to whether the exact result does not fit T.
template <class T> T checked(bool& scc, i64 exact) {
  scc = exact != T(exact);
  return exact;
}

void addArithmetic(ScalarDefiner scalar) {
  scalar("s_add_u32 s_add_co_u32",
         [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} + b); });
  scalar("s_sub_u32 s_sub_co_u32",
         [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} - b); });
  scalar("s_add_i32 s_add_co_i32",
         [](bool& scc, i32 a, i32 b) { return checked<i32>(scc, i64{a} + b); });
  scalar("s_sub_i32 s_sub_co_i32",
         [](bool& scc, i32 a, i32 b) { return checked<i32>(scc, i64{a} - b); });
  scalar(
      "s_addc_u32 s_add_co_ci_u32",
      [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} + b + scc); }, carried);
  scalar(
      "s_subb_u32 s_sub_co_ci_u32",
      [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} - b - scc); }, carried);
  scalar("s_lshl1_add_u32",
         [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} * 2 + b); });
  scalar("s_lshl2_add_u32",
         [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} * 4 + b); });
  scalar("s_lshl3_add_u32",
         [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} * 8 + b); });
  scalar("s_lshl4_add_u32",
         [](bool& scc, u32 a, u32 b) { return checked<u32>(scc, i64{a} * 16 + b); });
  scalar("s_add_nc_u64", [](u64 a, u64 b) { return a + b; });
  scalar("s_sub_nc_u64", [](u64 a, u64 b) { return a - b; });
  scalar("s_mul_u64", [](u64 a, u64 b) { return a * b; });
  scalar("s_mul_i32", [](u32 a, u32 b) { return a * b; });
  scalar("s_mul_hi_u32", [](u32 a, u32 b) { return u32((u64{a} * b) >> 32); });
  scalar("s_mul_hi_i32", [](i32 a, i32 b) { return i32((i64{a} * b) >> 32); });
  scalar("s_abs_i32", [](i32 a) { return u32(std::abs(i64{a})); }, nonZero);
  scalar("s_absdiff_i32", [](u32 a, u32 b) { return u32(std::abs(i64{i32(a - b)})); }, nonZero);

  scalar("s_movk_i32", [](i16 k) { return i32{k}; });
  scalar("s_cmovk_i32", [](bool& scc, i32 d, i16 k) { return scc ? k : d; }, tested, inPlace);
  scalar(
      "s_addk_i32 s_addk_co_i32",
      [](bool& scc, i32 d, i16 k) { return checked<i32>(scc, i64{d} + k); }, asWritten, inPlace);
  scalar("s_mulk_i32", [](u32 d, i16 k) { return d * u32(k); }, asWritten, inPlace);
}

template <class A, class B>
void addComparisons(ScalarDefiner scalar, const std::string& stem, const std::string& type) {
  scalar(stem + "_eq_" + type, [](A a, B b) { return a == b; });
  scalar(stem + "_lg_" + type, [](A a, B b) { return a != b; });
  scalar(stem + "_lt_" + type, [](A a, B b) { return a < b; });
  scalar(stem + "_le_" + type, [](A a, B b) { return a <= b; });
  scalar(stem + "_gt_" + type, [](A a, B b) { return a > b; });
  scalar(stem + "_ge_" + type, [](A a, B b) { return a >= b; });
}

template <class T, class Immediate>
void addOrdering(ScalarDefiner scalar, const std::string& type) {
  addComparisons<T, T>(scalar, "s_cmp", type);
  addComparisons<T, Immediate>(scalar, "s_cmpk", type);
  scalar("s_min_" + type, [](bool& scc, T a, T b) {
    scc = a < b;
    return scc ? a : b;
  });
  scalar("s_max_" + type, [](bool& scc, T a, T b) {
    scc = a >= b;
    return scc ? a : b;
  });
}

/// Applies `function` to each group of four bits that is not zero.
template <class T, class F> T fromQuads(T a, F function) {
  T result = 0;
  for (unsigned quad = 0; quad < width<T> / 4; ++quad)
    if ((a >> 4 * quad) & 0xf) result |= function(quad);
  return result;
}

/// `n` is "32" or "64".
template <class T> void addBits(ScalarDefiner scalar, const std::string& n) {
  using Signed = std::make_signed_t<T>;
  scalar("s_mov_b" + n, [](T a) { return a; });
  scalar("s_cmov_b" + n, [](bool& scc, T d, T a) { return scc ? a : d; }, tested, inPlace);
  scalar("s_cselect_b" + n, [](bool& scc, T a, T b) { return scc ? a : b; }, tested);

  scalar("s_not_b" + n, [](T a) { return ~a; }, nonZero);
  scalar("s_and_b" + n, [](T a, T b) { return a & b; }, nonZero);
  scalar("s_or_b" + n, [](T a, T b) { return a | b; }, nonZero);
  scalar("s_xor_b" + n, [](T a, T b) { return a ^ b; }, nonZero);
  scalar("s_nand_b" + n, [](T a, T b) { return ~(a & b); }, nonZero);
  scalar("s_nor_b" + n, [](T a, T b) { return ~(a | b); }, nonZero);
  scalar("s_xnor_b" + n, [](T a, T b) { return ~(a ^ b); }, nonZero);
  scalar("s_andn2_b" + n + " s_and_not1_b" + n, [](T a, T b) { return a & ~b; }, nonZero);
  scalar("s_orn2_b" + n + " s_or_not1_b" + n, [](T a, T b) { return a | ~b; }, nonZero);

  scalar("s_lshl_b" + n, [](T a, u32 b) { return a << positionIn<T>(b); }, nonZero);
  scalar("s_lshr_b" + n, [](T a, u32 b) { return a >> positionIn<T>(b); }, nonZero);
  scalar("s_ashr_i" + n, [](Signed a, u32 b) { return a >> positionIn<T>(b); }, nonZero);
  scalar("s_bfm_b" + n, [](u32 size, u32 offset) { return bitMask<T>(size, offset); });
  scalar("s_bfe_u" + n, [](T a, u32 b) { return bitField(a, b, (b >> 16) & 0x7f); }, nonZero);
  scalar("s_bfe_i" + n, [](Signed a, u32 b) { return bitField(a, b, (b >> 16) & 0x7f); }, nonZero);

  scalar("s_brev_b" + n, [](T a) { return llvm::reverseBits(a); });
  scalar("s_bcnt0_i32_b" + n, [](T a) { return llvm::popcount(~a); }, nonZero);
  scalar("s_bcnt1_i32_b" + n, [](T a) { return llvm::popcount(a); }, nonZero);
  scalar("s_ff0_i32_b" + n, [](T a) { return firstOneFromBottom(~a); });
  scalar("s_ff1_i32_b" + n + " s_ctz_i32_b" + n, [](T a) { return firstOneFromBottom(a); });
  scalar("s_flbit_i32_b" + n + " s_clz_i32_u" + n, [](T a) { return firstOneFromTop(a); });
  scalar("s_bitset0_b" + n, [](T d, u32 a) { return d & ~bitMask<T>(1, a); }, asWritten, inPlace);
  scalar("s_bitset1_b" + n, [](T d, u32 a) { return d | bitMask<T>(1, a); }, asWritten, inPlace);
  scalar("s_bitcmp0_b" + n, [](T a, u32 b) { return !bitOf(a, positionIn<T>(b)); });
  scalar("s_bitcmp1_b" + n, [](T a, u32 b) { return bitOf(a, positionIn<T>(b)); });
  scalar(
      "s_wqm_b" + n, [](T a) { return fromQuads(a, [](unsigned q) { return T{0xf} << 4 * q; }); },
      nonZero);
  scalar(
      "s_quadmask_b" + n, [](T a) { return fromQuads(a, [](unsigned q) { return T{1} << q; }); },
      nonZero);
}

void addPacking(ScalarDefiner scalar) {
  scalar("s_flbit_i32 s_cls_i32", [](i32 a) { return firstUnlikeSign(a); });
  scalar("s_flbit_i32_i64 s_cls_i32_i64", [](i64 a) { return firstUnlikeSign(a); });
  scalar("s_sext_i32_i8", [](i32 a) { return bitField(a, 0, 8); });
  scalar("s_sext_i32_i16", [](i32 a) { return bitField(a, 0, 16); });
  scalar("s_pack_ll_b32_b16", [](u32 a, u32 b) { return (a & lowHalf) | b << 16; });
  scalar("s_pack_lh_b32_b16", [](u32 a, u32 b) { return (a & lowHalf) | (b & highHalf); });
  scalar("s_pack_hl_b32_b16", [](u32 a, u32 b) { return a >> 16 | b << 16; });
  scalar("s_pack_hh_b32_b16", [](u32 a, u32 b) { return a >> 16 | (b & highHalf); });
  scalar("s_bitreplicate_b64_b32", [](u32 a) {
    u64 doubled = 0;
    forEachLane(a, [&](unsigned bit) { doubled |= u64{3} << 2 * bit; });
    return doubled;
  });
}

/// The `saveexec` and `wrexec` families, which combine a source with EXEC.
void addExecUpdate(Table& table, llvm::StringRef stems, u64 (*combine)(u64 source, u64 exec)) {
  for (Type type : {Type::B32, Type::U64}) {
    for (bool savesOld : {true, false}) {
      Binder binder = [=](Statement& statement) -> Action {
        Operand destination = statement.scalars(Use::Write, widthOf(type) / 32);
        Operand source = statement.scalarSource(type),
                mask = Operand::scalar(exec, widthOf(type) / 32);
        statement.note(Use::Update, mask);
        statement.note(Use::Write, File::Scc);
        return [=](Wave& wave) {
          u64 old = wave.read(mask);
          wave.write(mask, combine(wave.read(source), old));
          wave.scc = wave.read(mask) != 0;
          wave.write(destination, savesOld ? old : wave.read(mask));
        };
      };
      for (llvm::StringRef stem : llvm::split(stems, ' '))
        table.add(stem + (savesOld ? "_saveexec_b" : "_wrexec_b") + llvm::Twine(widthOf(type)),
                  binder);
    }
  }
}

/// Adds M0 to the number of one register. Out of range, a source is s0 and a destination is
/// ignored (CDNA3 3.6.1).
void addRelativeMoves(Table& table, Type type) {
  auto shifted = [](Wave& wave, Operand operand, const Operand& otherwise) {
    u64 index = u64{operand.index} + wave.readScalar(m0);
    operand.index = index;
    return index + operand.count <= generalScalars ? operand : otherwise;
  };
  unsigned count = widthOf(type) / 32;
  auto relative = [count](Statement& statement, Use use) {
    Operand operand = statement.operand(Type::B32);
    requireForm(operand.kind == Operand::Kind::Scalar && operand.count == count);
    statement.note(use, operand, wholeRegister, decoded::Indexing::M0);
    statement.note(Use::Read, File::M0);
    return operand;
  };
  table.add("s_movrels_b" + llvm::Twine(widthOf(type)), [=](Statement& statement) -> Action {
    Operand to = statement.scalars(Use::Write, count), from = relative(statement, Use::Read);
    return [=](Wave& wave) {
      wave.write(to, wave.read(shifted(wave, from, Operand::scalar(0, count))));
    };
  });
  table.add("s_movreld_b" + llvm::Twine(widthOf(type)), [=](Statement& statement) -> Action {
    Operand to = relative(statement, Use::Write), from = statement.scalarSource(type);
    return [=](Wave& wave) {
      u64 value = wave.read(from);
      wave.write(shifted(wave, to, {}), value);
    };
  });
}

} // namespace

void addScalarInstructions(Table& table) {
  ScalarDefiner scalar{table};
  addArithmetic(scalar);
  addOrdering<i32, i16>(scalar, "i32");
  addOrdering<u32, u16>(scalar, "u32");
  scalar("s_cmp_eq_u64", [](u64 a, u64 b) { return a == b; });
  scalar("s_cmp_lg_u64", [](u64 a, u64 b) { return a != b; });
  addBits<u32>(scalar, "32");
  addBits<u64>(scalar, "64");
  addPacking(scalar);

  addExecUpdate(table, "s_and", [](u64 a, u64 mask) { return a & mask; });
  addExecUpdate(table, "s_or", [](u64 a, u64 mask) { return a | mask; });
  addExecUpdate(table, "s_xor", [](u64 a, u64 mask) { return a ^ mask; });
  addExecUpdate(table, "s_nand", [](u64 a, u64 mask) { return ~(a & mask); });
  addExecUpdate(table, "s_nor", [](u64 a, u64 mask) { return ~(a | mask); });
  addExecUpdate(table, "s_xnor", [](u64 a, u64 mask) { return ~(a ^ mask); });
  addExecUpdate(table, "s_andn1 s_and_not0", [](u64 a, u64 mask) { return ~a & mask; });
  addExecUpdate(table, "s_orn1 s_or_not0", [](u64 a, u64 mask) { return ~a | mask; });
  addExecUpdate(table, "s_andn2 s_and_not1", [](u64 a, u64 mask) { return a & ~mask; });
  addExecUpdate(table, "s_orn2 s_or_not1", [](u64 a, u64 mask) { return a | ~mask; });

  addRelativeMoves(table, Type::B32);
  addRelativeMoves(table, Type::U64);
}

} // namespace lanediff::amdgpu
