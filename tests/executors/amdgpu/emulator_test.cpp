// Whole launches: loading, the kernel's initial state, scheduling, and every way to end.
#include "core/processor.h"
#include "core/random.h"
#include "tests/executors/amdgpu/programs.h"
#include "tests/support/failures.h"

#include <numeric>

namespace lanediff::amdgpu::testing {
namespace {

using test::Ending;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Compiles for every target at -O0 and -O2, and gives `check` the first buffer of each run.
void forEachConfiguration(llvm::StringRef ir, const Dispatch& dispatch,
                          llvm::function_ref<void(const std::vector<uint32_t>&)> check) {
  for (const char* target : {"gfx942", "gfx950", "gfx1100", "gfx942+gisel"}) {
    for (unsigned level : {0, 2}) {
      SCOPED_TRACE(llvm::formatv("{0} -O{1}", target, level).str());
      Execution execution = emulateAudited(compile(ir, target, level), dispatch, {.seed = level});
      ASSERT_EQ(test::detailOf(execution), "");
      check(contentsOf<uint32_t>(execution));
    }
  }
}

TEST(AmdgpuLaunch, EveryThreadKnowsItsPlace) {
  constexpr const char* ir = R"(
    define amdgpu_kernel void @k(ptr addrspace(1) %out, i8 %bias) {
      %x = call i32 @llvm.amdgcn.workitem.id.x()
      %y = call i32 @llvm.amdgcn.workitem.id.y()
      %z = call i32 @llvm.amdgcn.workitem.id.z()
      %group = call i32 @llvm.amdgcn.workgroup.id.y()
      %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
      %width.at = getelementptr i8, ptr addrspace(4) %hidden, i64 12
      %width.16 = load i16, ptr addrspace(4) %width.at
      %width = zext i16 %width.16 to i32
      %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
      %height.at = getelementptr i8, ptr addrspace(4) %packet, i64 6
      %height.16 = load i16, ptr addrspace(4) %height.at
      %height = zext i16 %height.16 to i32
      %planes = mul i32 %group, 3
      %plane = add i32 %planes, %z
      %rows = mul i32 %plane, %height
      %row = add i32 %rows, %y
      %first = mul i32 %row, %width
      %index = add i32 %first, %x
      %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
      %wide = zext i8 %bias to i32
      %value = add i32 %index, %wide
      atomicrmw add ptr addrspace(1) %at, i32 %value monotonic
      ret void
    })";
  // More workgroups than are resident at once, each with a partial wave.
  std::vector<uint32_t> expected(50 * 7 * 5 * 3);
  Dispatch dispatch{"k", {1, 50}, {7, 5, 3}, {bufferOf(expected), {Passing::Value, {9}}}};
  std::iota(expected.begin(), expected.end(), 9);
  forEachConfiguration(ir, dispatch, [&](const auto& out) { EXPECT_EQ(out, expected); });
}

TEST(AmdgpuLaunch, GlobalsCallsAndTheStack) {
  constexpr const char* ir = R"(
    @base = addrspace(4) constant [2 x i32] [i32 1, i32 100]
    @pointer = addrspace(1) global ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @base, i32 1)
    define i32 @sum(i32 %n) noinline {
      %slot = alloca i32, addrspace(5)
      store volatile i32 %n, ptr addrspace(5) %slot
      %done = icmp eq i32 %n, 0
      br i1 %done, label %leaf, label %recur
    leaf:
      %at = load ptr addrspace(4), ptr addrspace(1) @pointer
      %start = load i32, ptr addrspace(4) %at
      ret i32 %start
    recur:
      %less = sub i32 %n, 1
      %rest = call i32 @sum(i32 %less)
      %saved = load volatile i32, ptr addrspace(5) %slot
      %total = add i32 %rest, %saved
      ret i32 %total
    }
    define amdgpu_kernel void @k(ptr addrspace(1) %out) {
      %thread = call i32 @llvm.amdgcn.workitem.id.x()
      %value = call i32 @sum(i32 %thread)
      %at = getelementptr i32, ptr addrspace(1) %out, i32 %thread
      store i32 %value, ptr addrspace(1) %at
      ret void
    })";
  Dispatch dispatch{"k", {1}, {5}, {bufferOf(std::vector<uint32_t>(5))}};
  forEachConfiguration(ir, dispatch, [](const auto& out) {
    EXPECT_THAT(out, ElementsAre(100, 101, 103, 106, 110));
  });
}

TEST(AmdgpuLaunch, DynamicLdsFollowsTheFixed) {
  constexpr const char* ir = R"(
    @fixed = addrspace(3) global [3 x i32] poison
    @dynamic = external addrspace(3) global [0 x i32], align 16
    define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %index) {
      %slot = getelementptr i32, ptr addrspace(3) @dynamic, i32 %index
      store volatile i32 5, ptr addrspace(3) %slot
      store volatile i32 6, ptr addrspace(3) @fixed
      %kept = load volatile i32, ptr addrspace(3) %slot
      %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
      %size.at = getelementptr i8, ptr addrspace(4) %hidden, i64 120
      %size = load i32, ptr addrspace(4) %size.at
      %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
      %total.at = getelementptr i8, ptr addrspace(4) %packet, i64 28
      %total = load i32, ptr addrspace(4) %total.at
      %one = insertelement <3 x i32> poison, i32 %kept, i32 0
      %two = insertelement <3 x i32> %one, i32 %size, i32 1
      %all = insertelement <3 x i32> %two, i32 %total, i32 2
      store <3 x i32> %all, ptr addrspace(1) %out
      ret void
    })";
  auto dispatch = [](uint8_t index, uint32_t bytes) {
    return Dispatch{
        "k", {}, {}, {bufferOf(std::vector<uint32_t>(3)), {Passing::Value, {index}}}, bytes};
  };
  // GlobalISel leaves hidden_dynamic_lds_size out of the metadata, so nothing fills it in there.
  for (const std::string& processor : oneOfEachFamily())
    EXPECT_THAT(contentsOf<uint32_t>(emulate(compile(ir, processor, 2), dispatch(9, 40), {})),
                ElementsAre(5, 40, 16 + 40))
        << processor;

  std::string code = compile(ir, "gfx942", 2);
  EXPECT_THAT(test::detailOf(emulate(code, dispatch(10, 40), {})), HasSubstr("out-of-bounds"));
  EXPECT_EQ(test::detailOf(emulate(code, dispatch(0, 65536 - 16), {})), "");
  for (uint32_t bytes : {65536U - 15, UINT32_MAX}) {
    Execution execution = emulate(code, dispatch(0, bytes), {});
    const auto* refusal = failureAs<Unsupported>(execution.failure);
    EXPECT_TRUE(refusal && refusal->reason == Unsupported::Reason::Limit) << bytes;
  }
  EXPECT_EQ(test::detailOf(emulate(compile(ir, "gfx950", 2), dispatch(0, 65536), {})), "");
}

TEST(AmdgpuLaunch, ContendedCompareAndSwapLoopsFinish) {
  constexpr const char* ir = R"(
    define amdgpu_kernel void @k(ptr %bytes) {
      %thread = call i32 @llvm.amdgcn.workitem.id.x()
      %which = and i32 %thread, 7
      %at = getelementptr i8, ptr %bytes, i32 %which
      atomicrmw add ptr %at, i8 1 seq_cst
      ret void
    })";
  Dispatch dispatch{"k", {2}, {128}, {bufferOf(std::vector<uint32_t>(2))}};
  forEachConfiguration(ir, dispatch, [](const auto& out) { EXPECT_THAT(out, Each(0x20202020)); });
}

TEST(AmdgpuLaunch, TheSeedDecidesGarbageAndOrder) {
  auto outcome = [](const char* body, uint64_t seed) {
    return contentsOf<uint32_t>(run({body}, {0}, 1024, {.seed = seed}));
  };
  for (const char* body : {"v_mov_b32 v0, 0\n global_store_dword v0, v5, s[10:11]",
                           "v_mov_b32 v0, 0\n global_store_dword v0, v8, s[10:11]"}) {
    std::set<std::vector<uint32_t>> outcomes;
    for (uint64_t seed = 0; seed < 8; ++seed) outcomes.insert(outcome(body, seed));
    EXPECT_GT(outcomes.size(), 2U) << body;
    EXPECT_EQ(outcome(body, 1), outcome(body, 1));
  }
}

TEST(AmdgpuLaunch, Endings) {
  const std::tuple<const char*, Ending, const char*> cases[] = {
      {"s_trap 2", Ending::Fault, "trap"},
      {"s_trap 3", Ending::Finished, ""},
      {"loop: s_branch loop", Ending::Hang, "1000 steps"},
      {"s_setpc_b64 s[10:11]", Ending::Fault, "no instruction"},
      {"v_mov_b32 v16, 0", Ending::Fault, "does not allocate"},
      {"v_cubeid_f32 v0, v0, v0, v0", Ending::Unsupported, "v_cubeid_f32"},
      {"s_branch over\n v_cubeid_f32 v0, v0, v0, v0\n over:", Ending::Finished, ""},
      {"v_mov_b32 v0, xnack_mask_lo", Ending::Unsupported, "xnack_mask_lo"},
      {"v_cvt_i32_f32 v0, v0 mul:2", Ending::Unsupported, "mul:2"},
      {"s_getreg_b32 s0, hwreg(HW_REG_HW_ID)", Ending::Unsupported, "hardware registers"},
      {".long 0xffffffff", Ending::Unsupported, "cannot disassemble"},
      // A barrier does not wait for waves that have ended.
      {"v_cmp_eq_u32 vcc, 0, v8\n s_cbranch_vccz out\n s_barrier\n out:", Ending::Finished, ""},
  };
  for (auto [body, ending, detail] : cases) {
    Execution execution = run({body}, {0}, 128, {.maxSteps = 1000});
    EXPECT_EQ(test::endingOf(execution), ending) << body;
    EXPECT_THAT(test::detailOf(execution), HasSubstr(detail));
  }
}

TEST(AmdgpuLaunch, OpcodesAreThoseReachedWithoutTheirEncoding) {
  Execution execution =
      run({"v_not_b32_sdwa v0, v0\n v_or_b32_e64 v0, v0, v0\n s_endpgm\n s_barrier"}, {0});
  EXPECT_THAT(execution.opcodes, ElementsAre("s_endpgm", "s_load_dwordx2", "s_mov_b32", "s_waitcnt",
                                             "v_mov_b32", "v_not_b32", "v_or_b32"));
}

TEST(AmdgpuProcessors, EachRowAgreesWithLlvm) {
  for (const std::string& name : oneOfEachFamily()) {
    SCOPED_TRACE(name);
    Target target = cantFail(Target::parse(name));
    const Processor& processor = *Processor::named(name);
    const Family& family = processor.family;
    EXPECT_TRUE(isEmulated(target));
    EXPECT_EQ(family.waveSize, target.waveSize());
    EXPECT_EQ(family.accumulators != Family::Accumulators::None, target.hasFeature("mai-insts"));
    EXPECT_EQ(family.hasIndexingMode, target.hasFeature("vgpr-index-mode"));
    EXPECT_EQ(family.cmpxHasDestination, !target.hasFeature("no-sdst-cmpx"));
    EXPECT_EQ(family.packsThreadIds, target.hasFeature("packed-tid"));
    EXPECT_EQ(family.hasIdsInTemporaries, target.hasFeature("architected-sgprs"));
    EXPECT_EQ(family.counters.countsStoresApart, target.hasFeature("vscnt"));
    EXPECT_EQ(family.scratch != Family::Scratch::ByKernel,
              target.hasFeature("architected-flat-scratch"));
    EXPECT_TRUE(
        target.hasFeature("addressablelocalmemorysize" + std::to_string(processor.ldsBytes)));
    EXPECT_EQ(test::detailOf(run({"", name}, {0})), "");
  }
  EXPECT_TRUE(isEmulated(cantFail(Target::parse("sm_52"))));
  EXPECT_FALSE(isEmulated(cantFail(Target::parse("gfx600"))));
}

TEST(AmdgpuProcessors, EachOneRunsAKernelWithAStackInEachWaveSize) {
  constexpr llvm::StringLiteral kernel = R"(
    define amdgpu_kernel void @k(ptr addrspace(1) %out) {
      %slot = alloca i32, addrspace(5)
      %t = call i32 @llvm.amdgcn.workitem.id.x()
      store volatile i32 %t, ptr addrspace(5) %slot
      %flat = addrspacecast ptr addrspace(5) %slot to ptr
      %v = load volatile i32, ptr %flat
      %p = getelementptr i32, ptr addrspace(1) %out, i32 %t
      store i32 %v, ptr addrspace(1) %p
      ret void
    })";
  std::vector<uint32_t> numbers(70);
  std::iota(numbers.begin(), numbers.end(), 0);
  for (llvm::StringRef name : llvm::split(
           "gfx908 gfx90a gfx942 gfx950 gfx9-4-generic gfx1030 gfx1031 gfx1036 gfx10-3-generic "
           "gfx1030+wave64 gfx1100 gfx1103 gfx1150 gfx1153 gfx11-generic gfx1102+wave64 gfx1200 "
           "gfx1201+wave64 gfx12-generic gfx1250",
           ' ')) {
    SCOPED_TRACE(name.str());
    std::string text = kernel.str();
    if (name.contains('+')) text.insert(text.find('{'), R"("target-features"="+wavefrontsize64" )");
    Dispatch dispatch{.kernel = "k", .block = {70}, .args = {bufferOf(std::vector<uint32_t>(70))}};
    EXPECT_EQ(contentsOf<uint32_t>(emulate(compile(text, name, 2), dispatch, {})), numbers);
  }
}

TEST(AmdgpuProcessors, PreloadedArgumentsArriveWithAndWithoutAPrologue) {
  for (const char* name : {"gfx90a", "gfx942", "gfx1250"}) {
    std::string code = compile(R"(
      define amdgpu_kernel void @k(ptr addrspace(1) inreg %out) {
        store i32 7, ptr addrspace(1) %out
        ret void
      })",
                               name, 2);
    Dispatch dispatch{.kernel = "k", .args = {bufferOf<uint32_t>({0})}};
    EXPECT_THAT(contentsOf<uint32_t>(emulate(code, dispatch, {})), ElementsAre(7)) << name;
  }
}

TEST(AmdgpuCodeObject, SignaturesLeaveHiddenArgumentsOut) {
  std::string code = compile(
      "define amdgpu_kernel void @k(ptr %p, i16 %n, <4 x i32> %v) { ret void }", "gfx942", 0);
  std::vector<KernelSignature> kernels = std::get<0>(signatures(code));
  ASSERT_EQ(kernels.size(), 1U);
  EXPECT_EQ(kernels[0].name, "k");
  EXPECT_THAT(kernels[0].parameterSizes, ElementsAre(8, 2, 16));
}

TEST(AmdgpuCodeObject, DamageEndsInAResult) {
  std::string code = assemble({"global_store_dword v0, v0, s[10:11]"});
  Dispatch dispatch{.kernel = "k", .args = {bufferOf<uint32_t>({1})}};
  for (size_t size = 0; size < code.size(); size += 37)
    EXPECT_EQ(test::endingOf(emulate(code.substr(0, size), dispatch, {})), Ending::RejectedCode)
        << size;

  Random random(1);
  std::set<Ending> endings;
  for (unsigned round = 0; round < 3000; ++round) {
    std::string damaged = code;
    for (unsigned i = 0; i < 3; ++i) damaged[random.below(code.size())] = random.next();
    Execution execution = emulate(damaged, dispatch, {.maxSteps = 1000});
    EXPECT_EQ(test::detailOf(execution).empty(), test::endingOf(execution) == Ending::Finished);
    endings.insert(test::endingOf(execution));
  }
  EXPECT_THAT(endings, ::testing::IsSupersetOf(
                           {Ending::Finished, Ending::RejectedCode, Ending::Unsupported}));
}

} // namespace
} // namespace lanediff::amdgpu::testing
