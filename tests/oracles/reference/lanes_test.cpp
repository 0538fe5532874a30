// Target intrinsics. Expected values are worked out from the PTX, CDNA3 and RDNA3 manuals.

#include "tests/oracles/reference/harness.h"
#include "tests/support/failures.h"

namespace lanediff::reference {
namespace {

struct LaneCase {
  /// A call that gives an i32. `%odd` tells whether `%t` is.
  std::string call;
  unsigned thread;
  std::string expected;
};

void expectLanes(Backend backend, unsigned threads, llvm::ArrayRef<LaneCase> cases,
                 const std::string& attributes = "") {
  for (const LaneCase& test : cases)
    expectValues({{"%odd = trunc i32 %t to i1\n%r = call i32 @llvm." + test.call, "i32",
                   test.expected, "", attributes, test.thread, threads}},
                 backend);
}

TEST(Builtins, NVVMArithmetic) {
  auto row = [](const std::string& type, const std::string& call, const std::string& expected) {
    return ValueCase{"call " + type + " @llvm.nvvm." + call, type, expected};
  };
  const std::string tiny = "float 0x36A0000000000000", nan = "float 0x7FF8000000000000";
  expectValues({
      row("float", "add.rp.f(float 1.0, " + tiny + ")", "3f800001"),
      row("float", "add.rp.ftz.f(float 1.0, " + tiny + ")", "3f800000"),
      row("float", "add.rn.sat.f(float 1.0, " + nan + ")", "00000000"),
      row("float", "rcp.rz.f(float 3.0)", "3eaaaaaa"),
      row("float", "sqrt.rp.f(float 2.0)", "3fb504f4"),
      row("bfloat", "fma.rn.relu.bf16(bfloat 2.0, bfloat -2.0, bfloat 1.0)", "0000"),
      row("float", "fmin.f(float 0.0, float -0.0)", "80000000"),
      row("float", "fmax.nan.f(float 1.0, " + nan + ")", "NaN"),
      row("float", "fmax.xorsign.abs.f(float -2.0, float 1.0)", "c0000000"),
      row("float", "round.f(float 2.5)", "40000000"),
      row("float", "ex2.approx.f32(float 1.0)", "0x3fffffff within 3.0 ULPs"),
      row("<2 x half>", "ff2f16x2.rz(float 1.0, float 1.0e6)", "3c007bff"),
      row("i32", "f2tf32.rna(float 0x3FF0020000000000)", "3f80????"),
      row("i16", "ff.to.e4m3x2.rn.relu(float 1.0e3, float -1.0)", "7e00"),
      row("i16", "ff.to.e2m1x2.rn.satfinite(" + nan + ", float -2.5)", "007c"),
      row("<2 x half>", "e2m3x2.to.f16x2.rn(i16 u0x0840)", "3c00????"),
      row("i32", "d2i.rn(double 0x7FF8000000000000)", "80000000"),
      row("i32", "f2ui.rp(float 0.25)", "00000001"),
      row("float", "ull2f.rz(i64 -1)", "5f7fffff"),
      row("i64", "mulhi.ll(i64 -1, i64 2)", "ffffffffffffffff"),
      row("i32", "prmt(i32 u0x00008001, i32 u0x00000700, i32 u0x5910)", "07ff8001"),
      row("i32", "prmt.b4e(i32 u0x03020100, i32 u0x07060504, i32 1)", "06070001"),
      row("i32", "idp2a.s.u(i32 u0xffff0002, i32 u0xff030000, i1 true, i32 1)", "ffffff08"),
      row("i32", "flo.s(i32 -256, i1 false)", "00000007"),
      row("i32", "bmsk.clamp(i32 28, i32 40)", "f0000000"),
      row("i32", "read.ptx.sreg.ntid.w()", "00000000"),
      row("i32", "read.ptx.sreg.clock()", "????????"),
      {"call i32 @llvm.nvvm.atomic.min.gen.i.cta(ptr %in, i32 -1)\n%r = load i32, ptr %in", "i32",
       "ffffffff"},
      {"call i32 @llvm.nvvm.reflect(ptr @s)", "i32", "00000384",
       "@s = constant [12 x i8] c\"__CUDA_ARCH\\00\"", "\"target-cpu\"=\"sm_90a\""},
      {"store i32 5, ptr %out\ncall void @f()\n%r = add i32 1, 1", "i32", "00000005",
       "define void @f() {\ncall void @llvm.nvvm.exit()\nret void }"},
  });
}

TEST(Builtins, MathFunctionsHaveTheirBounds) {
  expectValues({
      {"call float @__nv_powf(float 2.0, float 3.0)", "float", "0x40fffffe within 6.0 ULPs",
       "declare float @__nv_powf(float, float)"},
      {"call float @__nv_erff(float -0.0)", "float", "80000000",
       "define float @__nv_erff(float) { unreachable }"},
      {"call double @__nv_fmod(double 7.0, double 4.0)", "double", "4008000000000000",
       "declare double @__nv_fmod(double, double)"},
      {"call half @llvm.log2(half 4.0)", "half", "0x3ffe within 4.5 ULPs"},
  });
}

TEST(Builtins, MbarrierAnswersAreSpecifiedOnlyIfEveryOrderAgrees) {
  const std::string object = "@m = addrspace(3) global i64 undef";
  const std::string arrival =
      R"(%first = icmp eq i32 %t, 0
    br i1 %first, label %init, label %ready
    init: call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) @m, i32 5)
    br label %ready
    ready:)" +
      barrier +
      "%s = call i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) @m, i32 2)\n";
  const std::string count = "%r = call i32 @llvm.nvvm.mbarrier.pending.count(i64 %s)";
  const std::string test =
      "%r = call i1 @llvm.nvvm.mbarrier.test.wait.shared(ptr addrspace(3) @m, i64 %s)";
  expectValues({{arrival + count, "i32", "00000005", object},
                {arrival + count, "i32", "????????", object, "", 0, 2},
                {arrival + test, "i1", "0", object},
                {arrival + test, "i1", "?", object, "", 0, 2},
                {arrival + barrier + test, "i1", "0", object, "", 0, 2}});
}

TEST(Lanes, NVVM) {
  expectLanes(Backend::NVPTX, 40,
              {
                  {"nvvm.read.ptx.sreg.laneid()", 35, "00000003"},
                  {"nvvm.shfl.bfly.i32(i32 %t, i32 1, i32 31)", 34, "00000023"},
                  {"nvvm.vote.ballot(i1 %odd)", 34, "000000aa"},
                  {"nvvm.redux.sync.add(i32 %t, i32 -1)", 34, "0000011c"},
                  {"nvvm.match.any.sync.i32(i32 -1, i32 %t)", 34, "00000004"},
                  {"nvvm.read.ptx.sreg.lanemask.gt()", 4, "ffffffe0"},
                  {"nvvm.read.ptx.sreg.lanemask.le()", 31, "ffffffff"},
                  {"nvvm.shfl.sync.up.i32(i32 -1, i32 %t, i32 2, i32 0)", 5, "00000003"},
                  {"nvvm.shfl.sync.up.i32(i32 -1, i32 %t, i32 2, i32 0)", 33, "00000021"},
                  {"nvvm.shfl.sync.down.i32(i32 -1, i32 %t, i32 2, i32 31)", 30, "0000001e"},
                  {"nvvm.shfl.sync.down.i32(i32 -1, i32 %t, i32 2, i32 31)", 39, "????????"},
                  {"nvvm.shfl.sync.bfly.i32(i32 -1, i32 %t, i32 33, i32 31)", 34, "00000023"},
                  // Segments of 8 lanes.
                  {"nvvm.shfl.sync.idx.i32(i32 -1, i32 %t, i32 9, i32 u0x181f)", 20, "00000011"},
                  {"nvvm.shfl.sync.down.i32(i32 -1, i32 %t, i32 4, i32 u0x181f)", 12, "0000000c"},
                  {"nvvm.vote.ballot.sync(i32 -1, i1 %odd)", 0, "aaaaaaaa"},
                  {"nvvm.vote.ballot.sync(i32 -1, i1 %odd)", 32, "000000aa"},
                  {"nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %odd)", 0, "00000014"},
              });
  auto vote = [](const std::string& mode, const char* mask) {
    return "%odd = trunc i32 %t to i1\n%half = select i1 %odd, i32 u0xaaaaaaaa, i32 u0x55555555\n"
           "%r = call i1 @llvm.nvvm.vote." +
           mode + ".sync(i32 " + mask + ", i1 %odd)";
  };
  expectValues({{vote("all", "-1"), "i1", "0", "", "", 1, 32},
                {vote("all", "%half"), "i1", "1", "", "", 1, 32},
                {vote("any", "-1"), "i1", "1", "", "", 0, 32},
                {vote("any", "%half"), "i1", "0", "", "", 0, 32},
                {vote("uni", "-1"), "i1", "0", "", "", 0, 32},
                {vote("uni", "%half"), "i1", "1", "", "", 0, 32},
                {"%p = call {i32, i1} @llvm.nvvm.shfl.sync.up.i32p(i32 -1, i32 0, i32 1, i32 0)\n"
                 "%r = extractvalue {i32, i1} %p, 1",
                 "i1", "0", "", "", 0, 32}});
}

TEST(Builtins, ScopedAtomicsAreUndefinedOnPrivateMemory) {
  Interpreted local(Snippet{"%cell = alloca i32\n"
                            "call i32 @llvm.nvvm.atomic.exch.gen.i.cta(ptr %cell, i32 1)"});
  EXPECT_EQ(test::endingOf(local.result), test::Ending::Undefined);
}

TEST(Lanes, MemberMasksAreChecked) {
  Interpreted absent(Snippet{"%x = call i32 @llvm.nvvm.vote.ballot.sync(i32 1, i1 true)", "", 2});
  EXPECT_EQ(test::endingOf(absent.result), test::Ending::Undefined);
  Interpreted apart(Snippet{"switch i32 %t, label %go [i32 0, label %end]\n"
                            "go: call void @llvm.nvvm.bar.warp.sync(i32 3)\nbr label %end\nend:",
                            "", 2});
  // A member that has exited is not waited for.
  EXPECT_EQ(test::endingOf(apart.result), test::Ending::Finished);
}

std::string dpp(const std::string& control, const char* masks = "i32 15, i32 15, i1 false") {
  return "amdgcn.update.dpp(i32 -1, i32 %t, i32 u0x" + control + ", " + masks + ")";
}

TEST(Lanes, AMDGCNWaves) {
  expectLanes(Backend::AMDGPU, 70,
              {
                  {"amdgcn.readfirstlane(i32 %t)", 66, "00000040"},
                  {"amdgcn.readlane(i32 %t, i32 40)", 1, "00000028"},
                  {"amdgcn.readlane(i32 %t, i32 40)", 66, "????????"},
                  {"amdgcn.readlane(i32 %t, i32 %t)", 1, "????????"},
                  {"amdgcn.writelane(i32 9, i32 1, i32 %t)", 65, "00000009"},
                  {"amdgcn.writelane(i32 9, i32 1, i32 %t)", 66, "00000042"},
                  {"amdgcn.ds.bpermute(i32 267, i32 %t)", 64, "00000042"},
                  {"amdgcn.mbcnt.lo(i32 u0xf0f0f0f0, i32 1)", 6, "00000003"},
                  {"amdgcn.mbcnt.lo(i32 -1, i32 0)", 40, "00000020"},
                  {"amdgcn.mbcnt.hi(i32 -1, i32 0)", 40, "00000008"},
                  {"amdgcn.ballot(i1 %odd)", 64, "0000002a"},
                  {"amdgcn.wave.reduce.add(i32 %t, i32 0)", 0, "000007e0"},
                  {"amdgcn.wave.reduce.sub(i32 1, i32 0)", 64, "fffffffa"},
                  {"amdgcn.wave.reduce.umin(i32 %t, i32 0)", 69, "00000040"},
                  {dpp("01b"), 5, "00000006"},
                  {dpp("103"), 12, "0000000f"},
                  {dpp("103"), 13, "ffffffff"},
                  {dpp("103", "i32 15, i32 15, i1 true"), 13, "00000000"},
                  {dpp("103", "i32 15, i32 15, i1 true"), 68, "00000000"},
                  {dpp("103", "i32 13, i32 15, i1 true"), 16, "ffffffff"},
                  {dpp("103", "i32 15, i32 13, i1 true"), 20, "ffffffff"},
                  {dpp("112"), 18, "00000010"},
                  {dpp("122"), 17, "0000001f"},
                  {dpp("134"), 63, "00000000"},
                  {dpp("138"), 16, "0000000f"},
                  {dpp("140"), 17, "0000001e"},
                  {dpp("141"), 9, "0000000e"},
                  {dpp("142"), 50, "0000002f"},
                  {dpp("143"), 50, "0000001f"},
              });
  expectLanes(Backend::AMDGPU, 64,
              {
                  {"amdgcn.readfirstlane(i32 %t)", 40, "00000020"},
                  {dpp("153"), 17, "00000013"},
                  {dpp("163"), 17, "00000012"},
                  {"amdgcn.mov.dpp8(i32 %t, i32 40)", 9, "0000000d"},
                  {"amdgcn.permlanex16(i32 0, i32 %t, i32 0, i32 u0x70, i1 false, i1 false)", 9,
                   "00000017"},
              },
              R"("target-cpu"="gfx1100")");
}

TEST(Lanes, AMDGCNScalars) {
  expectLanes(
      Backend::AMDGPU, 1,
      {
          {"amdgcn.ubfe(i32 u0x12345678, i32 36, i32 8)", 0, "00000067"},
          {"amdgcn.ubfe(i32 -1, i32 0, i32 32)", 0, "00000000"},
          {"amdgcn.sbfe(i32 u0x12345678, i32 0, i32 4)", 0, "fffffff8"},
          {"amdgcn.sbfe(i32 u0x80000000, i32 28, i32 8)", 0, "fffffff8"},
          {"amdgcn.perm(i32 u0x07060504, i32 u0x03028100, i32 u0x0c0d0806)", 0, "00ffff06"},
          {"amdgcn.alignbyte(i32 u0x07060504, i32 u0x03020100, i32 5)", 0, "04030201"},
          {"amdgcn.sffbh(i32 u0xffff0000)", 0, "00000010"},
          {"amdgcn.sffbh(i32 -1)", 0, "ffffffff"},
          {"amdgcn.bitop3(i32 240, i32 204, i32 170, i32 u0x68)", 0, "00000068"},
          {"amdgcn.mul.u24(i32 u0xff000003, i32 2)", 0, "00000006"},
          {"amdgcn.mul.i24(i32 u0xffffff, i32 2)", 0, "fffffffe"},
          {"amdgcn.mulhi.u24(i32 -1, i32 -1)", 0, "0000ffff"},
          {"amdgcn.mulhi.i24(i32 u0x800000, i32 u0x400000)", 0, "ffffe000"},
          {"amdgcn.sad.u8(i32 u0x0105, i32 u0x0300, i32 1)", 0, "00000008"},
          {"amdgcn.msad.u8(i32 u0x0105, i32 u0x0300, i32 1)", 0, "00000003"},
          {"amdgcn.lerp(i32 u0xff0101, i32 u0xff0202, i32 1)", 0, "00ff0102"},
          {"amdgcn.udot4(i32 u0xff02, i32 u0x0203, i32 1, i1 false)", 0, "00000205"},
          {"amdgcn.sdot4(i32 u0xff02, i32 u0x0203, i32 1, i1 false)", 0, "00000005"},
          {"amdgcn.sdot8(i32 u0xf2, i32 u0x23, i32 u0x7ffffffe, i1 true)", 0, "7fffffff"},
          {"amdgcn.udot2(<2 x i16> splat (i16 -1), <2 x i16> splat (i16 -1), i32 0, i1 true)", 0,
           "ffffffff"},
          {"amdgcn.sudot4(i1 true, i32 255, i1 false, i32 255, i32 0, i1 false)", 0, "ffffff01"},
      });
}

} // namespace
} // namespace lanediff::reference
