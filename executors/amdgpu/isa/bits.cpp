// Vector moves, selects, logic, shifts, bit fields and byte permutes.
#include "executors/amdgpu/isa/bit_math.h"
#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {
namespace {

void addMoves(VectorDefiner vector) {
  constexpr unsigned source = 1, destination = 8;
  vector("v_mov_b32 v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32",
         [](u32 a) { return a; })
      .also("v_movrels_b32", {.relative = source})
      .also("v_movreld_b32", {.relative = destination})
      .also("v_movrelsd_b32", {.relative = source | destination});
  vector("v_mov_b16", [](u16 a) { return a; });
  vector("v_mov_b64", [](u64 a) { return a; });
  vector("v_cndmask_b32", [](u32 a, u32 b, bool c) { return c ? b : a; });
  vector("v_cndmask_b16", [](u16 a, u16 b, bool c) { return c ? b : a; });
  vector("v_cvt_i32_i16", [](i16 a) { return i32{a}; });
  vector("v_cvt_u32_u16", [](u16 a) { return u32{a}; });
}

/// Bit {a, b, c} of the table is the result for those inputs.
u32 lookUp(u32 table, u32 a, u32 b, u32 c) {
  u32 result = 0;
  for (unsigned row = 0; row < 8; ++row)
    if (bitOf(table, row)) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

template <class T> void addLogic(VectorDefiner vector, const std::string& type) {
  vector("v_not_" + type, [](T a) -> T { return ~a; });
  vector("v_and_" + type, [](T a, T b) -> T { return a & b; });
  vector("v_or_" + type, [](T a, T b) -> T { return a | b; });
  vector("v_xor_" + type, [](T a, T b) -> T { return a ^ b; });
  vector(
      "v_bitop3_" + type,
      [](const Context& context, T a, T b, T c) -> T { return lookUp(context.immediate, a, b, c); },
      {.immediateFrom = "bitop3"});
  // Only as half of a dual instruction.
  vector("v_bitop2_" + type,
         [](const Context& context, T a, T b) -> T { return lookUp(context.immediate, a, b, 0); },
         {.immediateFrom = "bitop3"});
}

template <class T> void addShifts(VectorDefiner vector, const std::string& n) {
  using Amount = std::conditional_t<width<T> == 16, u16, u32>;
  using Signed = std::make_signed_t<T>;
  VectorEntry left =
      vector("v_lshlrev_b" + n, [](Amount by, T a) -> T { return a << positionIn<T>(by); });
  VectorEntry right =
      vector("v_lshrrev_b" + n, [](Amount by, T a) -> T { return a >> positionIn<T>(by); });
  VectorEntry arithmetic = vector(
      "v_ashrrev_i" + n, [](Amount by, Signed a) -> Signed { return a >> positionIn<T>(by); });
  if constexpr (width<T> == 16) {
    left.packed("v_pk_lshlrev_b16");
    right.packed("v_pk_lshrrev_b16");
    arithmetic.packed("v_pk_ashrrev_i16");
  }
}

u64 join(u32 high, u32 low) { return u64{high} << 32 | low; }

u8 selectByte(u64 bytes, u8 select) {
  if (select < 8) return bytes >> 8 * select;
  if (select < 12) return bitOf(bytes, 16 * (select - 8) + 15) ? 0xff : 0;
  return select == 12 ? 0 : 0xff;
}

u32 countBelow(u64 mask, LaneId lane) {
  return llvm::popcount(mask & bitMask<u64>(lane.number, 0));
}

void addFields(VectorDefiner vector) {
  vector("v_bfe_u32", [](u32 a, u32 offset, u32 size) { return bitField(a, offset, size % 32); });
  vector("v_bfe_i32", [](i32 a, u32 offset, u32 size) { return bitField(a, offset, size % 32); });
  vector("v_bfi_b32", [](u32 mask, u32 a, u32 b) { return (mask & a) | (~mask & b); });
  vector("v_bfm_b32", [](u32 size, u32 offset) { return bitMask<u32>(size, offset); });
  vector("v_bfrev_b32", [](u32 a) { return llvm::reverseBits(a); });
  // The amount is a 16-bit operand: `op_sel` can take it from a register's upper half.
  vector("v_alignbit_b32", [](u32 a, u32 b, u16 n) { return u32(join(a, b) >> n % 32); });
  vector("v_alignbyte_b32", [](u32 a, u32 b, u16 n) { return u32(join(a, b) >> 8 * (n % 4)); });
  vector("v_perm_b32", [](u32 a, u32 b, u32 selects) {
    u32 result = 0;
    for (unsigned at = 0; at < 32; at += 8)
      result |= u32{selectByte(join(a, b), selects >> at)} << at;
    return result;
  });

  vector("v_ffbh_u32 v_clz_i32_u32", [](u32 a) { return firstOneFromTop(a); });
  vector("v_ffbl_b32 v_ctz_i32_b32", [](u32 a) { return firstOneFromBottom(a); });
  vector("v_ffbh_i32 v_cls_i32", [](i32 a) { return firstUnlikeSign(a); });
  vector("v_bcnt_u32_b32", [](u32 a, u32 b) { return llvm::popcount(a) + b; });
  vector("v_mbcnt_lo_u32_b32", [](u32 a, u32 b, LaneId lane) { return countBelow(a, lane) + b; });
  vector("v_mbcnt_hi_u32_b32",
         [](u32 a, u32 b, LaneId lane) { return countBelow(join(a, 0), lane) + b; });
}

} // namespace

void addBitInstructions(Table& table) {
  VectorDefiner vector{table};
  addMoves(vector);
  addLogic<u16>(vector, "b16");
  addLogic<u32>(vector, "b32");
  vector("v_xnor_b32", [](u32 a, u32 b) { return ~(a ^ b); });
  vector("v_or3_b32", [](u32 a, u32 b, u32 c) { return a | b | c; });
  vector("v_xor3_b32", [](u32 a, u32 b, u32 c) { return a ^ b ^ c; });
  vector("v_and_or_b32", [](u32 a, u32 b, u32 c) { return (a & b) | c; });
  vector("v_lshl_or_b32", [](u32 a, u32 n, u32 c) { return a << n % 32 | c; });
  vector("v_prng_b32", [](u32 a) { return a << 1 ^ (bitOf(a, 31) ? 197 : 0); });
  addShifts<u16>(vector, "16");
  addShifts<u32>(vector, "32");
  addShifts<u64>(vector, "64");
  addFields(vector);
}

} // namespace lanediff::amdgpu
