// Users' own IR in `check`, and `shim`.
#include "compilers/cuda_toolkit.h"
#include "formats/files.h"
#include "tests/support/cases.h"
#include "tests/support/wrapped_llvm.h"

#include <gmock/gmock.h>

using llvm::StringRef;
using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

/// For each function, "verdict: detail opcodes" of each of its lines.
std::map<std::string, std::vector<std::string>> byFunction(const Finished& run) {
  std::map<std::string, std::vector<std::string>> lines;
  for (const Json& line : run.jsonLines())
    lines[line.value("kernel", line.value("function", ""))].push_back(
        line["verdict"].get<std::string>() + ": " + line["detail"].get<std::string>() +
        line.value("opcodes", Json()).dump());
  return lines;
}

auto all(const std::string& verdict, const std::string& says = "") {
  return AllOf(Not(testing::IsEmpty()),
               testing::Each(AllOf(testing::StartsWith(verdict + ":"), HasSubstr(says))));
}

Finished check(Sandbox& box, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"check", "--json", "--no-ptxas", "--executor", "emulator"});
  return box.lanediff(arguments);
}

TEST(PlainFunctions, EachRunsOrSaysWhyNot) {
  Sandbox box;
  Finished run = check(box, {box.write("f.ll", R"(
    @total = addrspace(1) global i32 0
    define i32 @divide(i32 %a, i32 %b) { %q = sdiv i32 %a, %b  ret i32 %q }
    define signext i8 @"odd.name"(i1 zeroext %c, i8 signext %a, i65 %w) {
      %t = trunc i65 %w to i8  %r = select i1 %c, i8 %a, i8 %t  ret i8 %r }
    define {half, [2 x i16]} @aggregate({half, [2 x i16]} %s) { ret {half, [2 x i16]} %s }
    define <3 x float> @vector(<3 x float> %v) { %r = fmul <3 x float> %v, %v  ret <3 x float> %r }
    define i32 @index(ptr %p, i32 %i) {
      %q = getelementptr i32, ptr %p, i32 %i  %v = load i32, ptr %q  ret i32 %v }
    define void @spaces(ptr addrspace(3) %s, ptr addrspace(4) %c, ptr byval({i64, i64}) align 8 %b) {
      %x = load i64, ptr addrspace(4) %c  %y = load i64, ptr %b  %z = xor i64 %x, %y
      store i64 %z, ptr addrspace(3) %s  ret void }
    define i32 @loop(i32 %n) { br label %l
      l: %i = phi i32 [0, %0], [%j, %l]  %j = add i32 %i, 1  %more = icmp ult i32 %j, %n
         br i1 %more, label %l, label %e
      e: %r = call i32 @helper(i32 %j)  ret i32 %r }
    define internal i32 @helper(i32 %a) { ret i32 %a }
    define i32 @racy(i32 %a) {
      %old = load i32, ptr addrspace(1) @total  store i32 %a, ptr addrspace(1) @total  ret i32 %old }
    define i32 @warp(i32 %a, i32 %b) convergent {
      %r = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %a, i32 3, i32 31)  ret i32 %r }
    define void @endless() { br label %l  l: br label %l }
    declare i32 @missing()
    define i32 @calls() { %r = call i32 @missing()  ret i32 %r }
    define i32 @address(i64 %a) { %p = inttoptr i64 %a to ptr  %v = load i32, ptr %p  ret i32 %v }
    define available_externally i32 @elsewhere(i32 %a) { ret i32 %a }
    define amdgpu_ps void @shader() { ret void }
    define fp128 @wide(fp128 %x) { ret fp128 %x })")});
  EXPECT_EQ(run.status, 3) << run.err;
  auto lines = byFunction(run);
  for (const char* name : {"divide", "odd.name", "aggregate", "vector", "index", "spaces", "loop",
                           "racy", "warp", "elsewhere"})
    EXPECT_THAT(lines[name], AllOf(all("pass"), testing::Each(Not(HasSubstr("no output")))))
        << name;
  EXPECT_THAT(lines["endless"], all("unsupported", "does not end"));
  EXPECT_THAT(lines["calls"], all("unsupported", "missing"));
  EXPECT_THAT(lines["address"], all("unsupported", "undefined on every input"));
  EXPECT_THAT(lines["shader"], all("unsupported", "calling convention"));
  EXPECT_THAT(lines["wide"], all("unsupported", "fp128"));
  EXPECT_FALSE(lines.contains("helper"));
}

TEST(PlainFunctions, EdgeValuesShowAMiscompile) {
  Sandbox box;
  std::string file = box.write("f.ll", R"(target triple = "nvptx64"
    define i32 @f(i32 %a, i32 %b) { %q = sdiv i32 %a, %b  ret i32 %q }
    define i32 @g() { ret i32 1 })");
  auto lines = byFunction(check(
      box, {file, "--kernel", "f", "--llvm", wrappedLlvm(box, "real | sed s/div.s32/div.u32/")}));
  EXPECT_THAT(lines["f"], all("wrong-code", "; for %a = 0x"));
  EXPECT_EQ(lines.size(), 1U);
}

TEST(Link, ResolvesLibrariesForEitherBackend) {
  Sandbox box;
  std::string file = box.write("k.ll", R"(
    ; LANEDIFF: {"args": [{"type": "i32", "values": [20], "expect": [41]}]}
    declare i32 @outer(i32)
    define ptx_kernel void @k(ptr %p) {
      %a = load i32, ptr %p  %r = call i32 @outer(i32 %a)  store i32 %r, ptr %p  ret void })");
  std::string outer = box.write("outer.ll", R"(declare i32 @inner(i32)
    define i32 @outer(i32 %a) { %b = call i32 @inner(i32 %a)  %r = add i32 %b, 1  ret i32 %r })");
  std::string inner = "define i32 @inner(i32 %a) { %r = shl i32 %a, 1  ret i32 %r }";
  box.run({llvmTool("llvm-as"), box.write("inner.ll", inner), "-o", box.path("inner.bc")});
  EXPECT_EQ(check(box, {file, "--link", box.path("inner.bc"), "--link", outer}).status, 0);
  EXPECT_THAT(byFunction(check(box, {file, "--link", outer}))["k"], all("unsupported", "inner"));

  std::string amdgcn = box.write("amdgcn.ll", "target triple = \"amdgcn-amd-amdhsa\"\n" + inner);
  EXPECT_EQ(check(box, {file, "--link", outer, "--link", amdgcn, "--target", "gfx942"}).status, 0);
  EXPECT_THAT(check(box, {file, "--link", box.write("bad.ll", "frob")}).err, HasSubstr("bad.ll:1"));
}

TEST(Link, AShimTakesThePlaceOfAnIntrinsic) {
  Sandbox box;
  std::string file = box.write("k.ll", R"(; LANEDIFF: {"args": [{"type": "i32", "expect": [64]}]}
    define ptx_kernel void @k(ptr %p) {
      %r = call i32 @llvm.nvvm.read.ptx.sreg.warpsize()  store i32 %r, ptr %p  ret void })");
  std::string shim = box.write("shim.ll", R"(target triple = "amdgcn-amd-amdhsa"
    define i32 @nvvm.read.ptx.sreg.warpsize() { ret i32 64 })");
  EXPECT_EQ(check(box, {file, "--target", "gfx942", "--link", shim}).status, 0);
}

TEST(Link, FindsLibdevice) {
  if (!findLibdevice()) GTEST_SKIP() << "libdevice is not installed";
  Sandbox box;
  Finished run = check(box, {box.write("f.ll", R"(
    declare float @__nv_expf(float)
    declare i32 @__nv_mulhi(i32, i32)
    define float @f(float %x) { %r = call float @__nv_expf(float %x)  ret float %r }
    define i32 @g(i32 %a, i32 %b) { %r = call i32 @__nv_mulhi(i32 %a, i32 %b)  ret i32 %r })")});
  EXPECT_EQ(run.status, 0) << run.out;
}

TEST(PtxVersion, FollowsTheIntrinsics) {
  Sandbox box;
  std::string file = box.write("f.ll", R"(target triple = "nvptx64"
    define i32 @f(float %x) { %r = call i32 @llvm.nvvm.f2tf32.rna.satfinite(float %x)  ret i32 %r })");
  EXPECT_THAT(byFunction(check(box, {file}))["f"], all("pass"));
  EXPECT_THAT(byFunction(check(box, {file, "--target", "sm_70"}))["f"],
              all("unsupported", "sm_70 does not have llvm.nvvm.f2tf32"));
}

TEST(Ptxas, JudgesWhatTheReferenceCannotRun) {
  if (!findPtxas()) GTEST_SKIP() << "ptxas is not installed";
  Sandbox box;
  std::string file = box.write("k.ll", R"(target triple = "nvptx64"
    define ptx_kernel void @k() { call void asm sideeffect "frob;", ""()  ret void })");
  EXPECT_THAT(byFunction(box.lanediff({"check", file, "--json"}))["k"],
              all("invalid-code", "ptxas"));
  EXPECT_THAT(byFunction(check(box, {file}))["k"], all("unsupported"));
}

TEST(Ptxas, SeesACampaignsNewOpcodesInOneBatch) {
  Sandbox box;
  std::string calls = box.write("calls", "");
  writeScript(box, "bin/ptxas",
              "text=$(cat)\ncase $text in *known_good*) exit;; esac\n"
              "echo \"$text\" | grep -c '[.]entry' >>'" +
                  calls +
                  "'\n"
                  "echo 'ptxas error   : planted' >&2; exit 255");
  box.environment = {"PATH=" + box.path("bin") + ":/usr/bin:/bin"};
  box.lanediff({"fuzz", "--out", box.path("out"), "--seed", "1", "--count", "6", "--jobs", "1",
                "--target", "sm_90", "--profile", "widths", "--passes", "none", "--no-triage",
                "--executor", "emulator"});
  EXPECT_GT(std::stoi(box.read("calls")), 1);
  EXPECT_EQ(box.readJson("out/summary.json")["verdicts"]["invalid-code"], 6);
}

TEST(Ptxas, SeesWhatACampaignsEmulatorCannotRun) {
  Sandbox box;
  writeScript(box, "bin/ptxas",
              "case $(cat) in *frob*) echo 'ptxas error   : planted' >&2; exit 255;; esac");
  std::string llvm = wrappedLlvm(box, "real | sed 's/ret;/frob;/'");
  box.environment = {"PATH=" + box.path("bin") + ":/usr/bin:/bin"};
  auto verdicts = [&](const std::string& folder, const std::string& flag) {
    box.lanediff({"fuzz", "--out", box.path(folder), "--seed=1", "--count=3", "--target=sm_90",
                  "--profile=widths", "--no-triage", "--executor=emulator", "--llvm", llvm, flag});
    return box.readJson(folder + "/summary.json")["verdicts"];
  };
  Json alone = verdicts("alone", "--no-ptxas"), asked = verdicts("asked", "--jobs=1");
  EXPECT_GT(alone["unsupported"], 0);
  EXPECT_EQ(asked["unsupported"], 0);
  EXPECT_EQ(asked["invalid-code"],
            alone["invalid-code"].get<int>() + alone["unsupported"].get<int>());
}

class CudaLibraries : public testing::TestWithParam<const char*> {};

TEST_P(CudaLibraries, AKernelPassesOnBothBackends) {
  std::string toolkit = StringRef(findLibdevice().value_or("")).rsplit("/nvvm/").first.str();
  std::string headers = toolkit + "/include";
  if (!llvm::sys::fs::exists(headers + "/cccl/cub"))
    GTEST_SKIP() << "CUDA 13's headers are not installed";
  std::string path =
      llvm::formatv("{0}/tests/cli/data/libraries/{1}.cu", LANEDIFF_SOURCE_DIR, GetParam());
  Sandbox box;
  Finished compiled = box.run({llvmTool("clang"), "-x", "cuda", "--offload-arch=sm_90",
                               "--offload-device-only", "-std=c++17", "-O2", "-fno-strict-aliasing",
                               "-Wno-unknown-cuda-version", "--cuda-path=" + toolkit,
                               "-I" + headers + "/cccl", "-S", "-emit-llvm", "-o", "-", path});
  ASSERT_EQ(compiled.status, 0) << compiled.err;
  std::string source = unwrap(readFile(path));
  box.write("k.ll",
            ";" + StringRef(source).drop_front(2).split('\n').first.str() + "\n" + compiled.out);
  Finished run =
      box.lanediff({"check", box.path("k.ll"), "--target", "sm_90,gfx942", "--no-ptxas"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

INSTANTIATE_TEST_SUITE_P(, CudaLibraries,
                         testing::Values("atomic_message", "bfloat_norm", "block_barrier",
                                         "cub_histogram", "cub_radix_sort", "cub_warp_float",
                                         "cub_wide_scan", "double_math", "float_atomic_sum",
                                         "float_math", "groups_partition", "groups_reduce_scan",
                                         "half_conversions", "half_math", "heap_list",
                                         "pipeline_copy"));

TEST(Clang, TenKernelsPassAsCudaAndAsHip) {
  std::string path = LANEDIFF_SOURCE_DIR "/tests/cli/data/kernels.cu";
  std::string source = unwrap(readFile(path));
  struct Dialect {
    const char *flags, *targets;
  };
  for (Dialect dialect :
       {Dialect{"-x cuda --offload-arch=sm_80 -Xclang -target-feature -Xclang +ptx70",
                "sm_90,gfx942"},
        {"-x hip --offload-arch=gfx90a", "gfx942,gfx1100"}})
    for (const char* level : {"-O0", "-O2"}) {
      Sandbox box;
      std::vector<std::string> clang{llvmTool("clang"),
                                     "--offload-device-only",
                                     "-nogpuinc",
                                     "-nogpulib",
                                     "-S",
                                     "-emit-llvm",
                                     level,
                                     "-o",
                                     "-"};
      for (StringRef flag : llvm::split(dialect.flags, ' ')) clang.emplace_back(flag);
      clang.push_back(path);
      Finished compiled = box.run(clang);
      ASSERT_EQ(compiled.status, 0) << compiled.err;

      std::vector<std::string> arguments{"--target", dialect.targets};
      for (StringRef rest : llvm::drop_begin(llvm::split(source, "// launch:"))) {
        std::string header;
        for (StringRef line : llvm::split(rest.split("\n__global__").first, "\n//"))
          header += "; LANEDIFF:" + line.str() + "\n";
        arguments.push_back(box.write(std::to_string(arguments.size()), header + compiled.out));
      }
      auto lines = byFunction(check(box, arguments));
      EXPECT_EQ(lines.size(), 10U);
      for (const auto& [kernel, verdicts] : lines)
        EXPECT_THAT(verdicts, all("pass")) << kernel << " " << dialect.flags << " " << level;
    }
}

TEST(Shim, TellsAWrongLibraryFromAMiscompile) {
  Sandbox box;
  std::string library = box.write("shim.ll", R"(target triple = "amdgcn-amd-amdhsa"
    declare i64 @__ockl_get_num_groups(i32)
    define i32 @groups(i32 %axis) {
      %n = call i64 @__ockl_get_num_groups(i32 %axis)  %r = trunc i64 %n to i32  ret i32 %r }
    define i32 @nvvm.read.ptx.sreg.nctaid.y() { %r = call i32 @groups(i32 1)  ret i32 %r }
    define i32 @nvvm.read.ptx.sreg.nctaid.z() { %r = call i32 @groups(i32 1)  ret i32 %r }
    define i32 @nvvm.read.ptx.sreg.warpsize() { ret i32 64 }
    define i32 @nvvm.max.i(i32 %a, i32 %b) { %r = call i32 @llvm.smax(i32 %a, i32 %b)  ret i32 %r }
    define i32 @nvvm.min.i(i32 %a, i32 %b) { %r = call i32 @llvm.umin(i32 %a, i32 %b)  ret i32 %r }
    define i32 @nvvm.atomic.load.inc.32.p3(ptr addrspace(3) %p, i32 %b) {
      %r = atomicrmw uinc_wrap ptr addrspace(3) %p, i32 %b monotonic  ret i32 %r }
    define float @nvvm.atomic.load.add.f32.p0(ptr %p, float %b) {
      %r = load float, ptr %p  %s = fadd float %r, %b  store float %s, ptr %p  ret float %r }
    define void @nvvm.barrier0() alwaysinline { call void @llvm.amdgcn.s.barrier()  ret void }
    define void @nvvm.membar.gl() { fence syncscope("workgroup") seq_cst  ret void }
    define i32 @nvvm.max.ui() { ret i32 0 }
    define i32 @nvvm.frob() { ret i32 0 }
    define void @other() { ret void })");
  Finished run = box.lanediff({"shim", library, "--json", "--executor", "emulator"});
  EXPECT_EQ(run.status, 1) << run.err;
  auto rows = byFunction(run);
  EXPECT_THAT(rows["nvvm.read.ptx.sreg.nctaid.y"], all("pass"));
  EXPECT_THAT(rows["nvvm.read.ptx.sreg.nctaid.z"], all("wrong-code", "the library is wrong"));
  EXPECT_THAT(rows["nvvm.read.ptx.sreg.warpsize"], all("pass", "it gives 64"));
  EXPECT_THAT(rows["nvvm.max.i"], all("pass"));
  EXPECT_THAT(rows["nvvm.min.i"], all("wrong-code", "for %a = 0xffffffff, %b = 0x0"));
  EXPECT_THAT(rows["nvvm.atomic.load.inc.32.p3"], all("pass"));
  EXPECT_THAT(rows["nvvm.atomic.load.add.f32.p0"], all("wrong-code", "wrong: contended"));
  EXPECT_THAT(rows["nvvm.barrier0"], all("wrong-code", "it has no fence"));
  EXPECT_THAT(rows["nvvm.membar.gl"], all("wrong-code", "scope"));
  EXPECT_THAT(rows["nvvm.max.ui"], all("unsupported"));
  EXPECT_THAT(rows["nvvm.frob"], all("unsupported", "no intrinsic llvm.nvvm.frob"));
  EXPECT_THAT(rows["other"], all("unsupported", "name"));
  EXPECT_FALSE(rows.contains("groups"));

  library = box.write("max.ll", R"(target triple = "amdgcn-amd-amdhsa"
    define i32 @nvvm.max.i(i32 %a, i32 %b) { %r = call i32 @llvm.smax(i32 %a, i32 %b)  ret i32 %r })");
  run = box.lanediff(
      {"shim", library, "--json", "--llvm", wrappedLlvm(box, "sed s/smax/umax/ | real")});
  EXPECT_THAT(byFunction(run)["nvvm.max.i"], all("wrong-code", "is right, and is miscompiled"));
}

TEST(Shim, OurOwnRetargetingPassesTheProbes) {
  struct Signature {
    std::string result, parameters;
    std::vector<std::string> names;
  };
  std::vector<Signature> signatures{
      {"i32", "", {"read.ptx.sreg.laneid", "read.ptx.sreg.warpsize", "read.ptx.sreg.lanemask.lt"}},
      {"i32", "i32 %a", {"popc.i", "clz.i"}},
      {"i32", "i32 %a, i32 %b", {"min.i", "min.ui"}},
      {"float", "ptr %a, float %b", {"atomic.load.add.f32.p0"}},
      {"i32", "ptr addrspace(3) %a, i32 %b", {"atomic.load.inc.32.p3", "atomic.load.dec.32.p3"}},
      {"i32",
       "i32 %a, i32 %b, i32 %c",
       {"shfl.up.i32", "shfl.down.i32", "shfl.idx.i32", "shfl.bfly.i32"}},
      {"float", "i32 %m, float %a, i32 %b, i32 %c", {"shfl.sync.up.f32", "shfl.sync.idx.f32"}},
      {"i1", "i32 %m, i1 %a", {"vote.all.sync", "vote.any.sync", "vote.uni.sync"}},
      {"i32", "i32 %m, i1 %a", {"vote.ballot.sync"}},
      {"void", "", {"barrier0"}}};
  for (const char* size : {"tid", "ntid", "ctaid", "nctaid"})
    for (const char* axis : {".x", ".y", ".z"})
      signatures.front().names.push_back(std::string("read.ptx.sreg.") + size + axis);

  // A library of NVVM is retargeted with the probe.
  std::string library = "target triple = \"nvptx64\"\n";
  for (const auto& [result, parameters, names] : signatures)
    for (const std::string& name : names)
      library += llvm::formatv(
          "declare {0} @llvm.nvvm.{1}({2})\ndefine {0} @nvvm.{1}({2}) convergent {{ "
          "{3}call {0} @llvm.nvvm.{1}({2})  ret {0} {4} }\n",
          result, name, parameters, result == "void" ? "" : "%r = ", result == "void" ? "" : "%r");
  Sandbox box;
  Finished run = box.lanediff({"shim", box.write("own.ll", library), "--target", "gfx942,gfx1100"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

class OutsideInputs : public testing::Test {
protected:
  void SetUp() override {
    if (folder == "/") GTEST_SKIP() << "LANEDIFF_OUTSIDE_INPUTS is not set";
  }

  std::string folder = LANEDIFF_OUTSIDE_INPUTS "/";
  Sandbox box;
};

TEST_F(OutsideInputs, CachedLoadsPassAndAreCachedOnlyInKernels) {
  Finished run = check(box, {folder + "cached-loads.ll", "--target", "sm_20,sm_35,sm_90,gfx942"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.jsonLines().size(), 21U * 4 * 2);
  for (const Json& line : run.jsonLines()) {
    bool mayCache = StringRef(line["kernel"].get<std::string>()).starts_with("foo") &&
                    (line["target"] == "sm_35" || line["target"] == "sm_90");
    if (!mayCache || line["opt"] == 2)
      EXPECT_EQ(StringRef(line["opcodes"].dump()).contains("ld.global.nc"), mayCache) << line;
  }
}

TEST_F(OutsideInputs, TheStateMachineCompilesAndNamesAnUndefinedFunction) {
  Finished run = check(box, {folder + "i8-reduction-state-machine.ll"});
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(byFunction(run).begin()->second, all("unsupported", "undefined function __"));
}

TEST_F(OutsideInputs, TheShimsFaultsAreFound) {
  auto rows = byFunction(box.lanediff({"shim", folder + "nvvm-to-amdgcn-shim.ll", "--json"}));
  EXPECT_EQ(rows.size(), 45U);
  for (const auto& [name, row] : rows) {
    auto has = [&](StringRef part) { return StringRef(name).contains(part); };
    if (has(".add.f32")) EXPECT_THAT(row, all("wrong-code", "0x7f000000"));
    if (has(".atomic.") || has(".shfl.")) EXPECT_THAT(row, all("wrong-code", "library is wrong"));
    if (has(".sreg.") || has(".min.") || has(".popc.") || has(".clz."))
      EXPECT_THAT(row, all("pass"));
  }
}

} // namespace
} // namespace lanediff::test
