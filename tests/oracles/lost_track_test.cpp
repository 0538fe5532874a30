// Bits that LangRef leaves open may pass, and bits that the reference gave up on may not.
#include "oracles/comparison.h"
#include "tests/oracles/reference/harness.h"

namespace lanediff {
namespace {

using reference::Interpreted;
using reference::Snippet;

/// Compares the reference with itself, and gives the name of the value at which it lost track.
std::string lostAt(const Snippet& snippet) {
  Interpreted run(snippet);
  if (run.result.failure) return test::detailOf(run.result);
  std::vector<Bytes> buffers;
  buffers.reserve(run.result.expectation.buffers.size());
  for (const auto& buffer : run.result.expectation.buffers)
    buffers.push_back(buffer.contents.bytes());
  std::optional<Unsupported> lost =
      compare(run.result.expectation, buffers, run.kernel, *run.source.launch).lostTrack;
  if (!lost) return "";
  EXPECT_EQ(lost->reason, Unsupported::Reason::LostTrack);
  return llvm::StringRef(lost->position.instruction).split(' ').first.str();
}

/// `code` computes the i32 `%r` from the i32 `%x`, which is also the float `%f` and the i1 `%c`.
struct Route {
  std::string code;
  Backend backend = Backend::NVPTX;
};

Snippet through(const std::string& source, const Route& route) {
  return {.body = source + "\n%f = bitcast i32 %x to float\n%c = trunc i32 %x to i1\n" +
                  route.code + "\nstore i32 %r, ptr %mine",
          .rest = "define i32 @same(i32 %a) { ret i32 %a }",
          .threads = 32,
          .backend = route.backend};
}

const std::string givenUp = "%lost = frem afn float 7.0, 3.0\n%x = bitcast float %lost to i32";
const std::string fromFloat = "\n%r = bitcast float %g to i32",
                  fromFlag = "\n%r = zext i1 %g to i32";
constexpr Backend amdgpu = Backend::AMDGPU;

const Route routes[] = {
    {"%r = add i32 %x, 1"},
    {"%r = add nsw i32 %x, 1"},
    {"%r = and i32 %x, 256"},
    {"%r = shl i32 1, %x"},
    {"%r = xor i32 undef, %x"},
    {"%g = add nuw i32 %x, 1\n%r = freeze i32 %g"},
    {"%g = icmp ult i32 %x, 9" + fromFlag},
    {"%w = zext i32 %x to i128\n%u = shl i128 %w, 70\n%d = lshr i128 %u, 80\n"
     "%r = trunc i128 %d to i32"},
    {"%r = call i32 @llvm.ctpop(i32 %x)"},
    {"%r = call range(i32 0, 9) i32 @same(i32 %x)"},
    {"%r = select i1 %c, i32 1, i32 2"},
    {"%r = select i1 undef, i32 1, i32 %x"},
    {"%r = extractelement <2 x i32> <i32 1, i32 2>, i1 %c"},
    {"%v = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0\n"
     "%r = extractelement <2 x i32> %v, i1 undef"},
    {"%v = bitcast i32 %x to <4 x i8>\n%g = extractelement <4 x i8> %v, i32 2\n"
     "%r = zext i8 %g to i32"},
    {"%g = fadd float %f, 1.0" + fromFloat},
    {"%g = fneg nsz float %f" + fromFloat},
    {"%g = call nnan float @llvm.fabs(float %f)" + fromFloat},
    {"%g = call float @llvm.copysign(float 1.0, float %f)" + fromFloat},
    {"%s = call float @llvm.copysign(float 1.0, float %f)\n%g = fadd float %s, 5.0" + fromFloat},
    {"%g = sitofp i32 %x to float" + fromFloat},
    {"%r = fptosi float %f to i32"},
    {"%g = fcmp olt float %f, 1.0" + fromFlag},
    {"%g = call i1 @llvm.is.fpclass(float %f, i32 3)" + fromFlag},
    {"%p = getelementptr i8, ptr %in, i32 %x\n%r = ptrtoint ptr %p to i32"},
    {"%p = inttoptr i32 %x to ptr\n%q = call ptr @llvm.ptrmask(ptr %p, i64 255)\n"
     "%r = ptrtoint ptr %q to i32"},
    {"%a = alloca i64\nstore i64 0, ptr %a\nstore i32 %x, ptr %a\n"
     "%p = getelementptr i8, ptr %a, i32 2\n%r = load i32, ptr %p, align 1"},
    {"%a = alloca i1\nstore i1 %c, ptr %a\n%g = load i1, ptr %a" + fromFlag},
    {"%a = alloca i32\n%z = alloca i32\n%y = trunc i32 %x to i8\n"
     "call void @llvm.memset(ptr %a, i8 %y, i32 4, i1 0)\n"
     "call void @llvm.memcpy(ptr %z, ptr %a, i32 4, i1 0)\n%r = load i32, ptr %z"},
    {"%old = atomicrmw add ptr %mine, i32 %x monotonic\n%r = load i32, ptr %mine"},
    {"%old = cmpxchg ptr %mine, i32 %x, i32 7 monotonic monotonic\n%r = load i32, ptr %mine"},
    // The operand comes after the operation whose result it may change.
    {"%z = getelementptr i32, ptr %out, i32 40\n%g = atomicrmw xchg ptr %z, i32 %t monotonic\n"
     "%old = atomicrmw xchg ptr %z, i32 %x monotonic\n%r = add i32 %g, 1" +
     reference::barrier + "store atomic i32 0, ptr %z monotonic, align 4"},
    {"%r = call i32 @llvm.nvvm.prmt(i32 undef, i32 %x, i32 4)"},
    {"%r = call i32 @llvm.nvvm.f2i.rn(float %f)"},
    {"%r = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %x, i32 1, i32 31)"},
    {"%r = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %t, i32 %x, i32 31)"},
    {"%r = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %c)"},
    {"%g = call i1 @llvm.nvvm.vote.any.sync(i32 -1, i1 %c)" + fromFlag},
    {"%r = call i32 @llvm.nvvm.match.any.sync.i32(i32 -1, i32 %x)"},
    {"%r = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)"},
    {"%r = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %c)"},
    {"%r = call i32 @llvm.amdgcn.readlane(i32 %t, i32 %x)", amdgpu},
    {"%r = call i32 @llvm.amdgcn.writelane(i32 %x, i32 0, i32 %t)", amdgpu},
    {"%r = call i32 @llvm.amdgcn.ds.bpermute(i32 %x, i32 %t)", amdgpu},
    {"%r = call i32 @llvm.amdgcn.permlane16(i32 0, i32 %t, i32 %x, i32 %x, i1 0, i1 0)", amdgpu},
    {"%r = call i32 @llvm.amdgcn.mbcnt.lo(i32 %x, i32 0)", amdgpu},
    {"%g = call i1 @llvm.amdgcn.inverse.ballot(i32 %x)" + fromFlag, amdgpu},
};

TEST(LostTrack, StaysLostOnEveryRoute) {
  for (const Route& route : routes)
    EXPECT_EQ(lostAt(through(givenUp, route)), "%lost") << route.code;
}

TEST(LostTrack, OpenBitsStayOpenOnEveryRoute) {
  for (const Route& route : routes)
    for (const char* open :
         {"%x = freeze i32 poison", "%x = add i32 poison, 0", "%x = ptrtoint ptr %in to i32"})
      EXPECT_EQ(lostAt(through(open, route)), "") << open << "\n" << route.code;
}

TEST(LostTrack, StopsMatteringOnceItIsGone) {
  for (const char* code :
       {"%r = and i32 %x, 0", "%r = add i32 0, 0", "%r = select i1 true, i32 undef, i32 %x",
        "%r = select i1 %c, i32 4, i32 4", "%r = add i32 %x, poison",
        "%g = shl i32 %x, 24\n%h = and i32 %g, 255\n%r = add i32 %h, undef",
        "store i32 %x, ptr %mine\n%r = freeze i32 undef",
        ("%a = alloca i64\nstore i32 %x, ptr %a\n%p = getelementptr i32, ptr %a, i32 1\n"
         "%r = load i32, ptr %p")})
    EXPECT_EQ(lostAt(through(givenUp, {code})), "") << code;
}

TEST(LostTrack, NamesEachWayOfGivingUp) {
  const std::string exp = "%e = call float @llvm.exp(float 1.0)\n";
  const std::string wide = "%e = call afn float @llvm.exp(float 1.0)\n";
  const std::string fused = "%e = call float @llvm.fmuladd(float 0x3FF0000020000000, "
                            "float 0x3FF0000020000000, float 0xBFF0000040000000)\n";
  const std::string store = "\nstore float %r, ptr %mine";
  const std::string ticket = "%r = atomicrmw add ptr %in, i32 1 monotonic\n";
  const std::string hashed = "\n%h = mul i32 %r, 3\nstore i32 %h, ptr %mine";
  struct Row {
    std::string body, expected;
    Backend backend = Backend::NVPTX;
  };
  const std::vector<Row> rows{
      {exp + "store float %e, ptr %mine", ""},
      {exp + "%r = fadd float %e, 1.0" + store, ""},
      {exp + "%d = fsub float %e, %e\n%r = fmul float %d, 1.0e+10" + store, "%r"},
      {wide + "%i = bitcast float %e to i32\n%r = xor i32 %i, 1\nstore i32 %r, ptr %mine", "%r"},
      {wide + "store float %e, ptr %mine\nstore i8 0, ptr %mine", "%e"},
      {wide + "%r = frem float %e, 1.0" + store, "%r"},
      {fused + "%r = fadd float %e, %e" + store, ""},
      {fused + "%i = bitcast float %e to i32\n%r = xor i32 %i, 1\nstore i32 %r, ptr %mine", ""},
      {fused + "%i = bitcast float %e to i32\n%r = zext i32 %i to i128\n%g = trunc i128 %r to "
               "i32\nstore i32 %g, ptr %mine",
       "%r"},
      {"%v = add i32 %t, 1\n%r = atomicrmw nand ptr %out, i32 %v monotonic", ""},
      {"%z = fadd nsz float 0.0, 0.0\n%r = bitcast float %z to i32" + hashed, ""},
      {"%n = fdiv float 0.0, 0.0\n%r = bitcast float %n to i32" + hashed, ""},
      {"%r = call float @llvm.sin(float 1000.0)" + store, "%r", amdgpu},
      {"%q = fmul reassoc float 0x47E0000000000000, 1.5\n%r = fmul reassoc float %q, 0.25" + store,
       "%r"},
      {"%r = atomicrmw fadd ptr %out, float 0x3FB99999A0000000 monotonic", ""},
      {"%r = atomicrmw fadd ptr %mine, float 0x36A0000000000000 monotonic", ""},
      {"%r = atomicrmw fadd ptr %out, float 0x47E0000000000000 monotonic", "%r"},
      {"%r = atomicrmw fadd ptr %out, float 0.5 monotonic", ""},
      {"%a = atomicrmw add ptr %out, i32 3 monotonic\n%r = atomicrmw xor ptr %out, i32 %t "
       "monotonic",
       "%r"},
      {"%r = atomicrmw xchg ptr %out, i32 %t monotonic", ""},
      {ticket + hashed, ""},
      {"%p = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()\n%r = load float, ptr "
       "addrspace(4) %p" +
           store,
       "%p", amdgpu},
      {"%r = addrspacecast ptr null to ptr addrspace(3)\n%i = ptrtoint ptr addrspace(3) %r to "
       "i32\nstore i32 %i, ptr %mine",
       "%r"},
      {"%r = call i32 @llvm.nvvm.read.ptx.sreg.clock()" + hashed, ""},
      {"%r = call i32 @llvm.amdgcn.readlane(i32 %t, i32 9)" + hashed, "", amdgpu},
  };
  for (const Row& row : rows)
    EXPECT_EQ(lostAt({.body = row.body, .threads = 4, .backend = row.backend}), row.expected)
        << row.body;
}

TEST(LostTrack, ASetOfFloatsCanGrowTooLarge) {
  // Each step adds or subtracts a power of two, which doubles the set.
  std::string body = "%s0 = fadd float 1.0, 0.0\n";
  for (int step = 0; step < 5; ++step)
    body += llvm::formatv("%z{0} = call float @llvm.minnum(float 0.0, float -0.0)\n"
                          "%t{0} = call float @llvm.copysign(float {2}.0, float %z{0})\n"
                          "%s{1} = fadd float %s{0}, %t{0}\n",
                          step, step + 1, 1 << step);
  EXPECT_EQ(lostAt({body + "store float %s4, ptr %out"}), "");
  EXPECT_EQ(lostAt({body + "store float %s5, ptr %out"}), "%s5");
}

TEST(LostTrack, IsAvoidedWhereAllOutcomesCanBeListed) {
  Interpreted most(Snippet{"%r = atomicrmw umax ptr %in, i32 1 monotonic\n%h = mul i32 %r, 3\n"
                           "store i32 %h, ptr %mine",
                           "", 4});
  EXPECT_EQ(most.shown(4, 4), "00000003");
  reference::expectValues({{"%z = call float @llvm.minnum(float 0.0, float -0.0)\n%i = bitcast "
                            "float %z to i32\n%r = udiv i32 %i, 3",
                            "i32", "0x2aaaaaaa or 0x0"}});
  reference::expectValues(
      {{"%n = fdiv float 0.0, 0.0\n%r = call i32 @llvm.nvvm.f2i.rn(float %n)", "i32", "00000000"}});
}

} // namespace
} // namespace lanediff
