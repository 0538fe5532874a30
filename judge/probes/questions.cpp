// Where hardware is known or suspected to depart from its manual. docs/gpus.md has the sources.
#include "judge/probes/probe.h"

namespace lanediff::probes {
namespace {

constexpr uint64_t one = 0x3f800000, minusZero = 0x80000000;

Probe question(const char* name, std::string text, std::vector<Operands> inputs,
               bool isScalar = false) {
  return {{.name = name, .spellings = {std::move(text)}, .isScalar = isScalar},
          std::move(inputs),
          /*isQuestion=*/true};
}

const std::vector<Operands> singleNaNs{{0x7fc12345}, {0xff812345}};
const std::vector<Operands> doubleNaNs{{0x7ff8123456789abc}, {0xfff0123456789abc}};
const std::vector<Operands> halfNaNs{{0x7e12}, {0xfc12}};

std::vector<Probe> ptxQuestions() {
  const std::vector<Operands> carries{{0, 1}, {1, 0}, {1, 1}, {0xffffffff, 1}};
  return {
      question("abs.s32 of the least integer, widened", "abs.s32 %t, %a32;\ncvt.s64.s32 %r64, %t;",
               {{0x80000000}}),
      question("neg.s16 of the least integer, widened",
               "neg.s16 %b16, %a16;\ncvt.s32.s16 %r32, %b16;", {{0x8000}}),
      question("addc after sub.cc", "sub.cc.u32 %t, %a32, %b32;\naddc.u32 %r32, 0, 0;", carries),
      question("subc after add.cc", "add.cc.u32 %t, %a32, %b32;\nsubc.u32 %r32, 0, 0;", carries),
      question("a NaN through cvt.f64.f32", "cvt.f64.f32 %r64, %a32;", singleNaNs),
      question("a NaN through cvt.rn.f32.f64", "cvt.rn.f32.f64 %r32, %a64;", doubleNaNs),
      question("a NaN through cvt.rn.f16.f32", "cvt.rn.f16.f32 %r16, %a32;", singleNaNs),
      question("a NaN through cvt.f32.f16", "cvt.f32.f16 %r32, %a16;", halfNaNs),
  };
}

/// For processors that name the half of a register, and for those that do not.
Probe withHalves(Probe probe, const char* text) {
  probe.sample.spellings.emplace_back(text);
  return probe;
}

Probe withEitherVcc(Probe probe) {
  llvm::SmallVector<llvm::StringRef> parts(llvm::split(probe.sample.spellings[0], "vcc"));
  probe.sample.spellings.push_back(llvm::join(parts, "vcc_lo"));
  return probe;
}

std::vector<Probe> amdgpuQuestions() {
  const std::vector<Operands> halves{{0x3c00, 0x4000, 0x4200, 0xabcd0000}};
  const char* wait = "\ns_waitcnt vmcnt(0) lgkmcnt(0)\n";
  std::string atomic = llvm::formatv("global_store_dword v[12:13], v2, off{0}"
                                     "global_atomic_add_f32 v[12:13], v4, off{0}"
                                     "global_load_dword v0, v[12:13], off {{0}{0}",
                                     wait);
  Probe subnormalSum = question("global_atomic_add_f32 on subnormals",
                                llvm::formatv(false, atomic.c_str(), "sc0 sc1"),
                                {{1, 1}, {0x00800001, 0x80800000}, {0x007fffff, 0}});
  subnormalSum.sample.spellings.push_back(llvm::formatv(false, atomic.c_str(), "glc"));
  return {
      question("v_med3_f32 of signed zeros", "v_med3_f32 v0, v2, v4, v6",
               {{minusZero, 0, 0},
                {0, minusZero, minusZero},
                {minusZero, 0, one},
                {0, minusZero, one},
                {0, minusZero, one | minusZero}}),
      question("the upper half after v_min3_f16", "v_min3_f16 v0, v2, v4, v6", halves),
      question("the upper half after v_max3_f16", "v_max3_f16 v0, v2, v4, v6", halves),
      question("the upper half after v_med3_f16", "v_med3_f16 v0, v2, v4, v6", halves),
      std::move(subnormalSum),
      withEitherVcc(question("VCC after v_div_scale_f32 of a zero or tiny operand",
                             "v_div_scale_f32 v0, vcc, v2, v4, v6\ns_nop 7\n"
                             "v_cndmask_b32 v8, 0, 1, vcc",
                             {{0, one, 0}, {0, 0, one}, {1, one, 1}, {1, 1, one}})),
      question("a scalar load whose base and offset are each misaligned",
               "v_readfirstlane_b32 s20, v10\nv_readfirstlane_b32 s21, v11\ns_nop 7\n"
               "s_add_u32 s20, s20, 2\ns_mov_b32 s22, 2\ns_load_dword s24, s[20:21], s22\n"
               "s_waitcnt lgkmcnt(0)\nv_mov_b32 v0, s24",
               {{0x2222222211111111}}, /*isScalar=*/true),
      question("a NaN through v_cvt_f64_f32", "v_cvt_f64_f32 v[0:1], v2", singleNaNs),
      question("a NaN through v_cvt_f32_f64", "v_cvt_f32_f64 v0, v[2:3]", doubleNaNs),
      withHalves(question("a NaN through v_cvt_f16_f32", "v_cvt_f16_f32 v0, v2", singleNaNs),
                 "v_cvt_f16_f32 v0.l, v2"),
      withHalves(question("a NaN through v_cvt_f32_f16", "v_cvt_f32_f16 v0, v2", halfNaNs),
                 "v_cvt_f32_f16 v0, v2.l"),
  };
}

} // namespace

std::vector<Probe> questionsFor(Backend backend) {
  return backend == Backend::NVPTX ? ptxQuestions() : amdgpuQuestions();
}

} // namespace lanediff::probes
