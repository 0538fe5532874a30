// Pointers, memory and calls, by LangRef's rules.

#include "tests/oracles/reference/harness.h"
#include "tests/support/failures.h"

namespace lanediff::reference {
namespace {

TEST(Memory, KeepsWhatIsUnspecified) {
  expectValues({
      {"%p = alloca i16\nstore i8 7, ptr %p\n%r = load i16, ptr %p", "i16", "??07"},
      {"load i8, ptr addrspace(3) @s", "i8", "??", "@s = addrspace(3) global i8 undef"},
      {"%p = alloca i8\nstore i8 1, ptr %p\ncall void @llvm.lifetime.end(ptr %p)\n%r = load i8, "
       "ptr %p",
       "i8", "poison"},
      {"add i4 2, 3", "i4", "?5"},
      {"store i4 5, ptr %in\n%v = load i4, ptr %in\n%r = zext i4 %v to i8", "i8", "05"},
      {"%v = load i4, ptr %in\n%r = zext i4 %v to i8", "i8", "??"},
      {"store i5 5, ptr %in\n%v = load i4, ptr %in\n%r = zext i4 %v to i8", "i8", "??"},
      {"%v = load i4, ptr @g\n%r = zext i4 %v to i8", "i8", "03", "@g = global i4 3"},
      {"load <8 x i4>, ptr %in", "<8 x i4>", "00000001"},
      {"load i32, ptr @g", "i32", "0002??01", "@g = global {i8, i16} {i8 1, i16 2}, align 4"},
      {"load i32, ptr @g", "i32", "0000??00", "@g = global {i8, i16} zeroinitializer, align 4"},
      {"%p = alloca i8\ncall void @llvm.lifetime.start(ptr %p)\nstore i8 1, ptr %p\n"
       "call void @llvm.lifetime.end(ptr %p)\ncall void @llvm.lifetime.start(ptr %p)\n"
       "%r = load i8, ptr %p",
       "i8", "??"},
  });
}

TEST(Memory, MaskedLanesAreNotAccessed) {
  expectValues({
      {"%p = getelementptr i32, ptr %in, i32 63\n%r = call <2 x i32> @llvm.masked.load(ptr align 4 "
       "%p, <2 x i1> <i1 1, i1 0>, <2 x i32> splat (i32 9))",
       "<2 x i32>", "0000000900000004"},
      {"call void @llvm.masked.store(<2 x i32> splat (i32 9), ptr align 4 %in, <2 x i1> <i1 0, i1 "
       "1>)\n%r = load i64, ptr %in",
       "i64", "0000000900000001"},
      {"%p = getelementptr i32, ptr %in, <2 x i32> <i32 99, i32 2>\n%r = call <2 x i32> "
       "@llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> <i1 0, i1 1>, <2 x i32> splat (i32 9))",
       "<2 x i32>", "0000000300000009"},
      {"%p = getelementptr i32, ptr %in, <2 x i32> zeroinitializer\ncall void "
       "@llvm.masked.scatter(<2 x i32> <i32 7, i32 8>, <2 x ptr> align 4 %p, <2 x i1> splat (i1 "
       "1))\n%r = load i32, ptr %in",
       "i32", "00000008"},
  });
}

TEST(Memory, PointersKeepTheirObjects) {
  expectValues({
      {"getelementptr i8, ptr %in, i32 18", "ptr", "??????????????12"},
      {"load ptr, ptr %in", "ptr", "0000000200000001"},
      {"%p = alloca ptr\nstore ptr %in, ptr %p\n%q = load ptr, ptr %p\n%r = load i32, ptr %q",
       "i32", "00000001"},
      {"%i = ptrtoint ptr %in to i64\n%j = add i64 %i, 11\n%k = and i64 %j, -4\n"
       "%p = inttoptr i64 %k to ptr\n%r = load i32, ptr %p",
       "i32", "00000003"},
      {"%p = getelementptr i8, ptr %in, i8 7\n%q = call ptr @llvm.ptrmask(ptr %p, i64 -4)\n"
       "%r = load i32, ptr %q",
       "i32", "00000002"},
      {"%p = getelementptr i32, ptr %in, i8 9\n%i = ptrtoint ptr %p to i64\n"
       "%j = ptrtoint ptr %in to i64\n%r = sub i64 %i, %j",
       "i64", "0000000000000024"},
      {"%p = getelementptr i32, ptr %in, i8 9\n%r = icmp ult ptr %in, %p", "i1", "1"},
      {"icmp eq ptr %in, %out", "i1", "0"},
      {"icmp ult ptr %in, %out", "i1", "?"},
      {"icmp ne ptr %in, null", "i1", "1"},
      {"%g = addrspacecast ptr %in to ptr addrspace(1)\n%r = load i32, ptr addrspace(1) %g", "i32",
       "00000001"},
      {"%p = load ptr, ptr @p\n%r = load i8, ptr %p", "i8", "06",
       "@p = global ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @g to ptr), i32 1)\n"
       "@g = addrspace(1) global [2 x i8] [i8 5, i8 6]"},
      {"%v = getelementptr i32, ptr %in, <2 x i8> <i8 1, i8 2>\n"
       "%p = extractelement <2 x ptr> %v, i32 1\n%r = load i32, ptr %p",
       "i32", "00000003"},
  });
}

TEST(Memory, ElementPointerFlags) {
  expectValues({
      {"getelementptr inbounds i8, ptr %in, i32 256", "ptr", "??????????????00"},
      {"getelementptr inbounds i8, ptr %in, i32 257", "ptr", "poison"},
      {"getelementptr inbounds [4 x i8], ptr %in, i32 -1, i32 4", "ptr", "poison"},
      {"getelementptr [4 x i8], ptr %in, i32 -1, i32 5", "ptr", "??????????????01"},
      {"getelementptr nusw i32, ptr %in, i64 4611686018427387904", "ptr", "poison"},
      {"getelementptr nusw i8, ptr %in, i128 18446744073709551616", "ptr", "poison"},
      {"%p = getelementptr i8, ptr %in, i8 8\n%r = getelementptr nuw i8, ptr %p, i8 -1", "ptr",
       "poison"},
      {"getelementptr inbounds i8, ptr null, i8 1", "ptr", "poison"},
      {"getelementptr {i8, i32}, ptr null, i8 1, i32 1", "ptr", "000000000000000c"},
  });
}

TEST(Memory, Intrinsics) {
  expectValues({
      {"%p = getelementptr i8, ptr %in, i8 4\n"
       "call void @llvm.memmove(ptr %p, ptr %in, i32 8, i1 false)\n%r = load <3 x i32>, ptr %in",
       "<3 x i32>", "000000020000000100000001"},
      {"call void @llvm.memset(ptr %in, i8 -85, i32 3, i1 false)\n%r = load i32, ptr %in", "i32",
       "00ababab"},
      {"%p = alloca i8\ncall void @llvm.memcpy(ptr %in, ptr %p, i32 1, i1 false)\n"
       "%r = load i32, ptr %in",
       "i32", "000000??"},
      {"call void @llvm.memcpy(ptr null, ptr poison, i32 0, i1 false)\n%r = load i8, ptr %in", "i8",
       "01"},
  });
}

TEST(Memory, UncontendedAtomics) {
  // The location starts at 5. The old value is the low byte, and the new one the high byte.
  std::vector<ValueCase> cases;
  for (auto [operation, operand, result] :
       std::vector<std::tuple<const char*, int, const char*>>{{"xchg", 9, "09"},
                                                              {"add", -6, "ff"},
                                                              {"sub", 2, "03"},
                                                              {"and", 6, "04"},
                                                              {"nand", 6, "fb"},
                                                              {"or", 6, "07"},
                                                              {"xor", 6, "03"},
                                                              {"max", -1, "05"},
                                                              {"min", -1, "ff"},
                                                              {"umax", -1, "ff"},
                                                              {"umin", -1, "05"},
                                                              {"uinc_wrap", 5, "00"},
                                                              {"uinc_wrap", 6, "06"},
                                                              {"udec_wrap", 3, "03"},
                                                              {"udec_wrap", 5, "04"},
                                                              {"usub_cond", 6, "05"},
                                                              {"usub_cond", 5, "00"},
                                                              {"usub_sat", 6, "00"}})
    cases.push_back({llvm::formatv("%old = atomicrmw {0} ptr @g, i8 {1} monotonic\n"
                                   "%new = load i8, ptr @g\n"
                                   "%v = insertvalue [2 x i8] poison, i8 %old, 0\n"
                                   "%r = insertvalue [2 x i8] %v, i8 %new, 1",
                                   operation, operand),
                     "[2 x i8]", result + std::string("05"), "@g = global i8 5"});
  expectValues(cases);
  expectValues({
      {"%x = cmpxchg ptr %in, i8 1, i8 7 acq_rel monotonic\n%r = extractvalue {i8, i1} %x, 1", "i1",
       "1"},
      {"%x = cmpxchg weak ptr %in, i8 2, i8 7 monotonic monotonic\n%r = extractvalue {i8, i1} %x, "
       "1",
       "i1", "0"},
      {"cmpxchg weak ptr %in, i8 1, i8 7 monotonic monotonic", "{i8, i1}", "??01"},
      {"%x = cmpxchg weak ptr %in, i8 1, i8 7 monotonic monotonic\n%r = load i8, ptr %in", "i8",
       "0?"},
  });
}

TEST(Control, PhisReadBeforeTheyWrite) {
  expectValues({{R"(br label %loop
loop:
  %x = phi i8 [1, %entry], [%y, %loop]
  %y = phi i8 [2, %entry], [%x, %loop]
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %t
  br i1 %again, label %loop, label %done
done:
  %r = sub i8 %x, %y)",
                 "i8", "01", "", "", 3, 8}});
}

TEST(Control, IrreducibleCycle) {
  // Thread 1 enters at %second, and so doubles first: 1, 2, 3, 6, 7, 14.
  expectValues({{R"(switch i32 %t, label %first [i32 1, label %second]
first:
  %x = phi i8 [1, %entry], [%r, %second]
  %more = add i8 %x, 1
  br label %second
second:
  %y = phi i8 [1, %entry], [%more, %first]
  %r = shl i8 %y, 1
  %again = icmp ult i8 %r, 10
  br i1 %again, label %first, label %done
done:)",
                 "i8", "0e", "", "", 1, 4}});
}

TEST(Control, Calls) {
  const std::string factorial = R"(
define i32 @f(i32 %n) {
  %last = icmp eq i32 %n, 0
  br i1 %last, label %one, label %more
one:
  ret i32 1
more:
  %m = sub i32 %n, 1
  %rest = call i32 @f(i32 %m)
  %product = mul i32 %n, %rest
  ret i32 %product
})";
  const std::string byValue = R"(
define void @f(ptr sret(i32) %to, ptr byval(i32) %p) {
  %old = atomicrmw add ptr %p, i32 4 monotonic
  %new = load i32, ptr %p
  store i32 %new, ptr %to
  ret void
})";
  expectValues({
      {"call i32 @f(i32 %t)", "i32", "00000078", factorial, "", 5, 8},
      {"%p = select i1 true, ptr @f, ptr null\n%r = call i32 %p(i32 3)", "i32", "00000006",
       factorial},
      {"%p = getelementptr i32, ptr %in, i32 1\ncall void @f(ptr sret(i32) %p, ptr byval(i32) "
       "%in)\n"
       "%r = load i64, ptr %in",
       "i64", "0000000500000001", byValue},
  });
}

TEST(Control, KernelParametersByValue) {
  Interpreted run(R"(; LANEDIFF: {"grid": [1], "block": [2], "args": [
; LANEDIFF: {"type": "i8", "values": [1, 2]}, {"type": "i8", "count": 2}, 6]}
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr byval([2 x i8]) %pair, ptr %out, i4 %small) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %wide = zext i4 %small to i8
  %old = atomicrmw add ptr %pair, i8 %wide monotonic
  %from = getelementptr i8, ptr %pair, i32 %t
  %to = getelementptr i8, ptr %out, i32 %t
  call void @llvm.memcpy(ptr %to, ptr %from, i32 1, i1 false)
  ret void
})");
  EXPECT_EQ(run.shown(0, 2), "0207");
}

TEST(Pointers, OnlyAMDGPUTakesAGlobalAddressForAFlatOne) {
  ValueCase reloaded{R"(%global = addrspacecast ptr %in to ptr addrspace(1)
                        store ptr addrspace(1) %global, ptr %out
                        %flat = load ptr, ptr %out
                        %r = load i32, ptr %flat)",
                     "i32", "00000001"};
  expectValues(reloaded, Backend::AMDGPU);
  EXPECT_THAT(test::detailOf(Interpreted(Snippet{reloaded.code}).result),
              testing::HasSubstr("changed address space"));
}

TEST(Launch, AMDGPUSizesComeFromTheHiddenArgumentsAndThePacket) {
  auto field = [](const char* record, unsigned offset, const char* type) {
    return llvm::formatv("%p = call ptr addrspace(4) @llvm.amdgcn.{0}.ptr()\n"
                         "%q = getelementptr i8, ptr addrspace(4) %p, i32 {1}\n"
                         "%r = load {2}, ptr addrspace(4) %q",
                         record, offset, type)
        .str();
  };
  expectValues({{field("implicitarg", 0, "i32"), "i32", "00000001", "", "", 0, 7},
                {field("implicitarg", 12, "i32"), "i32", "00010007", "", "", 0, 7},
                {field("dispatch", 4, "i16"), "i16", "0007", "", "", 0, 7},
                {field("dispatch", 12, "i32"), "i32", "00000007", "", "", 0, 7}},
               Backend::AMDGPU);
}

} // namespace
} // namespace lanediff::reference
