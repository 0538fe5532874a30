// Faults to plant in emitted code. Each stands for one wrong pattern in a backend, so it is planted
// wherever its expression matches.
#pragma once

#include "core/target.h"

namespace lanediff::bench {

struct PlantedFault {
  Backend backend;
  llvm::StringLiteral kind, name;
  /// As `llvm::Regex` takes them.
  llvm::StringLiteral pattern, replacement;
};

inline constexpr Backend ptx = Backend::NVPTX, gcn = Backend::AMDGPU;

inline constexpr PlantedFault faults[] = {
    {ptx, "signedness", "max", "\tmax.s32", "\tmax.u32"},
    {ptx, "signedness", "16-bit shift", "shr.s16", "shr.u16"},
    {ptx, "signedness", "64-bit compare", "setp.lt.s64", "setp.lt.u64"},
    {ptx, "signedness", "high product", "mul.hi.s32", "mul.hi.u32"},
    {ptx, "signedness", "byte load", "(ld.global[.a-z]*).s8", "\\1.u8"},
    {ptx, "signedness", "conversion", "cvt.rzi.u32.f32", "cvt.rzi.s32.f32"},
    {ptx, "width", "extension", "cvt.s64.s32", "cvt.s64.s16"},
    {ptx, "width", "lost carry", "addc.cc", "add.cc"},
    {ptx, "width", "shared store", "st.shared.b16", "st.shared.b8"},
    {ptx, "shift", "funnel clamps", "shf.l.wrap", "shf.l.clamp"},
    {ptx, "shift", "amount of 63", "(shr.[su]64[^;]*), 63;", "\\1, 62;"},
    {ptx, "shift", "field length", "(bfe.u32[^;]*), 8;", "\\1, 9;"},
    {ptx, "rounding", "sum", "add.rn.f32([ \t])", "add.rz.f32\\1"},
    {ptx, "rounding", "fma", "fma.rn.f64", "fma.rm.f64"},
    {ptx, "rounding", "to half", "cvt.rn.f16.f32", "cvt.rz.f16.f32"},
    {ptx, "rounding", "from i64", "cvt.rn.f32.([su]64)", "cvt.rz.f32.\\1"},
    {ptx, "rounding", "to whole", "cvt.rni.f32.f32", "cvt.rzi.f32.f32"},
    {ptx, "rounding", "root", "sqrt.rn.f64", "sqrt.rp.f64"},
    {ptx, "modifier", "flushed product", "mul.rn.f32", "mul.rn.ftz.f32"},
    {ptx, "modifier", "NaN of max", "max.NaN", "max"},
    {ptx, "modifier", "unordered compare", "setp.(l|g)tu", "setp.\\1t"},
    {ptx, "modifier", "relu", "cvt.rn.relu", "cvt.rn"},
    {ptx, "selector", "prmt byte", "0x7772U", "0x7773U"},
    {ptx, "selector", "prmt sign", "0x9991U", "0x7771U"},
    {ptx, "selector", "shuffle", "shfl.sync.bfly", "shfl.sync.down"},
    {ptx, "selector", "vote", "vote.sync.uni", "vote.sync.all"},
    {ptx, "atomic", "signed min", "(atom[.a-z]*min).s", "\\1.u"},
    {ptx, "atomic", "wrapping increment", "(atom[.a-z]*).inc", "\\1.add"},
    {ptx, "atomic", "no retry", "@%p[0-9]+ bra[^\n]*\n([^\n]*atomicrmw.end)", "\n\\1"},
    {ptx, "atomic", "fence.sc", "fence.sc", "fence.acq_rel"},
    {ptx, "matrix", "tile not turned", "(matrix[.a-z0-9]*).trans", "\\1"},
    {ptx, "matrix", "stored by columns", "(wmma.store[.a-z]*).row", "\\1.col"},
    {ptx, "barrier", "dropped", "bar.sync[ \t]+0;", ""},
    {ptx, "wait", "cp.async group", "(cp.async.wait_group[ \t]+)1", "\\1 2"},

    {gcn, "signedness", "min", "v_min_i16", "v_min_u16"},
    {gcn, "signedness", "24-bit product", "v_mul_i32_i24", "v_mul_u32_u24"},
    {gcn, "signedness", "short load", "global_load_sshort", "global_load_ushort"},
    {gcn, "signedness", "short load from gfx11 on", "global_load_i16", "global_load_u16"},
    {gcn, "signedness", "scalar compare", "s_cmp_lt_i32", "s_cmp_lt_u32"},
    {gcn, "signedness", "64-bit mad", "(v_mad(_co|_nc)?)_i64_i32", "\\1_u64_u32"},
    {gcn, "signedness", "median", "v_med3_i32", "v_med3_u32"},
    {gcn, "width", "scalar carry", "s_subb_u32", "s_sub_u32"},
    {gcn, "width", "scratch store", "(scratch|buffer)_store_(short|b16) ", "\\1_store_byte "},
    {gcn, "width", "24 bits for 32", "v_mul_lo_u32", "v_mul_u32_u24_e64"},
    {gcn, "shift", "shift and add", "(v_lshl_add_u32 [^,]*, [^,]*), 3,", "\\1, 2,"},
    {gcn, "shift", "align", "(v_alignbit_b32 [^\n]*), 31\n", "\\1, 30\n"},
    {gcn, "shift", "scalar sign", "(s_ashr_i32 [^\n]*), 31\n", "\\1, 30\n"},
    {gcn, "rounding", "to whole", "v_rndne_f32", "v_trunc_f32"},
    {gcn, "rounding", "floor", "v_floor_f64", "v_trunc_f64"},
    {gcn, "rounding", "division fix-up", "v_div_fixup_f32 (v[0-9]+, v[0-9]+),[^\n]*",
     "v_mov_b32 \\1"},
    {gcn, "rounding", "bfloat tie", "(s_movk_i32 s[0-9]+), 0x7fff\n", "\\1, 0x7ffe\n"},
    {gcn, "modifier", "integer clamp", "(v_(add|sub)_[iu](16|32)[^\n]*) clamp", "\\1"},
    {gcn, "modifier", "float clamp", "(_f(16|32|64)[^\n]*) clamp", "\\1"},
    {gcn, "modifier", "abs", "\\|(v[0-9]+)\\|", "\\1"},
    {gcn, "modifier", "packed negation", " neg_hi:\\[[01,]*\\]", ""},
    {gcn, "modifier", "SDWA extension", "sext\\((v[0-9]+)\\)", "\\1"},
    {gcn, "selector", "SDWA byte", "src1_sel:BYTE_2", "src1_sel:BYTE_3"},
    {gcn, "selector", "SDWA destination", "dst_sel:BYTE_1", "dst_sel:WORD_0"},
    {gcn, "selector", "packed half", " op_sel:\\[0,1\\]", ""},
    {gcn, "selector", "DPP direction", "row_shl", "row_shr"},
    {gcn, "selector", "byte to float", "v_cvt_f32_ubyte2", "v_cvt_f32_ubyte1"},
    {gcn, "atomic", "signed max", "(global|flat)_atomic_(smax|max_i32)", "\\1_atomic_umax"},
    {gcn, "atomic", "LDS difference", "ds_sub_rtn_u32", "ds_add_rtn_u32"},
    {gcn, "atomic", "lane prefix", "v_mbcnt_hi_u32_b32 (v[0-9]+), [^,]*,", "v_mov_b32 \\1,"},
    {gcn, "atomic", "invalidation", "(buffer_inv|buffer_wbinvl1|buffer_gl1_inv|global_inv)[^\n]*",
     ""},
    {gcn, "barrier", "dropped", "s_barrier[^\n]*", ""},
    {gcn, "barrier", "else mask", "s_and(n2|_not1)_saveexec", "s_and_saveexec"},
    {gcn, "buffer", "index for offset", "(buffer_load[^\n]*) idxen", "\\1 offen"},
    {gcn, "buffer", "lost offset", "(buffer_store[^\n]* offen) offset:[0-9]+", "\\1"},
    {gcn, "matrix", "factors swapped", "(v_(mfma|wmma)[^,]*), ([^,]*), ([^,]*),", "\\1, \\4, \\3,"},
    {gcn, "hazard", "no nop", "\t[sv]_nop[^\n]*", ""},
    {gcn, "hazard", "no wait for the ALU", "s_wait(_alu|cnt_depctr)[^\n]*", ""},
    {gcn, "wait", "one load short", "(vmcnt\\(|loadcnt 0x)2", "\\g<1>3"},
    {gcn, "wait", "one LDS read short", "(lgkmcnt\\(|_wait_dscnt 0x)1", "\\g<1>2"},
    {gcn, "wait", "before a barrier", "s_wait(cnt lgkmcnt\\(0\\)|_dscnt 0x0)\n(\ts_barrier)",
     "\n\\2"},
};

} // namespace lanediff::bench
