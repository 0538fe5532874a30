#include "judge/probes/kernels.h"

#include "core/ptx_version.h"
#include "executors/ptx/samples.h"
#include "formats/ir_reader.h"
#include "judge/prepared_case.h"

using namespace llvm;

namespace lanediff::probes {
namespace {

Code ptxKernel(StringRef text, const Target& target, const gpu::Device& device) {
  // The newest that has all of the table's instructions.
  constexpr unsigned wanted = 87;
  unsigned version = std::max(std::min(wanted, *device.newestPtx()), oldestPtxFor(target));
  std::string loads;
  for (auto [index, letter] : enumerate(StringRef("abcd")))
    loads += formatv("ld.global.b64 %{0}64, [%from+{1}];\n"
                     "cvt.u32.u64 %{0}32, %{0}64;\n"
                     "cvt.u16.u64 %{0}16, %{0}64;\n"
                     "and.b32 %t, %{0}32, 1;\n"
                     "setp.ne.b32 %{0}1, %t, 0;\n",
                     letter, 8 * index);
  return {Backend::NVPTX, formatv(R"(.version {0}
.target {1}
.address_size 64

.visible .entry {2}(.param .u64 operands, .param .u64 results) {{
{3}.reg .b32 %t, %u, %v;
.reg .b64 %from, %to, %wide;
mov.u32 %t, %ctaid.x;
mov.u32 %u, %ntid.x;
mov.u32 %v, %tid.x;
mad.lo.u32 %t, %t, %u, %v;
ld.param.u64 %from, [operands];
cvta.to.global.u64 %from, %from;
mad.wide.u32 %from, %t, 32, %from;
ld.param.u64 %to, [results];
cvta.to.global.u64 %to, %to;
mad.wide.u32 %to, %t, 16, %to;
{4}setp.ne.b32 %r1, 0, 0;
mov.b16 %r16, 0;
mov.b32 %r32, 0;
mov.b64 %r64, 0;
shl.b32 %t, %d32, 31;
add.cc.u32 %t, %t, %t;
{5}
addc.u32 %t, 0, 0;
cvt.u64.u32 %wide, %t;
st.global.b64 [%to+8], %wide;
selp.b64 %wide, 1, 0, %r1;
or.b64 %r64, %r64, %wide;
cvt.u64.u16 %wide, %r16;
or.b64 %r64, %r64, %wide;
cvt.u64.u32 %wide, %r32;
or.b64 %r64, %r64, %wide;
st.global.b64 [%to], %r64;
ret;
}
)",
                                  printPtxVersion(version), target.processor, kernelName,
                                  ptx::sampleRegisters, loads, text)};
}

/// The text may also use the addresses of its operands in `v[10:11]`, and of its result after them.
std::string amdgpuKernel(StringRef text, unsigned blockSize) {
  std::string escaped;
  raw_string_ostream out(escaped);
  printEscapedString(text, out);
  return formatv(R"(target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @{0}(ptr addrspace(1) %operands, ptr addrspace(1) %results) {{
  %block = call i32 @llvm.amdgcn.workgroup.id.x()
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %first = mul i32 %block, {1}
  %index = add i32 %first, %thread
  %from = getelementptr [4 x i64], ptr addrspace(1) %operands, i32 %index
  %to = getelementptr [2 x i64], ptr addrspace(1) %results, i32 %index
  %all = load [4 x i64], ptr addrspace(1) %from
  %a = extractvalue [4 x i64] %all, 0
  %b = extractvalue [4 x i64] %all, 1
  %c = extractvalue [4 x i64] %all, 2
  %d = extractvalue [4 x i64] %all, 3
  %bit = and i64 %d, 1
  %both = call {{i64, i64} asm sideeffect "{2}", "={{v[0:1]},={{v[8:9]},0,1,{{v[2:3]},{{v[4:5]},{{v[6:7]},{{v[10:11]},{{v[12:13]},~{{vcc},~{{scc},~{{s[20:21]},~{{s[22:23]},~{{s[24:25]},~{{memory}"(i64 %d, i64 %bit, i64 %a, i64 %b, i64 %c, ptr addrspace(1) %from, ptr addrspace(1) %to)
  store {{i64, i64} %both, ptr addrspace(1) %to
  ret void
})",
                 kernelName, blockSize, escaped);
}

} // namespace

std::optional<Code> kernelFor(StringRef text, unsigned blockSize, const Target& target,
                              const gpu::Device& device, Compiler& compiler) {
  if (target.backend == Backend::NVPTX) return ptxKernel(text, target, device);
  LLVMContext context;
  std::unique_ptr<Module> source =
      cantFail(parseModule(amdgpuKernel(text, blockSize), "", context));
  std::unique_ptr<Module> module =
      cantFail(moduleFor(*source->getFunction(kernelName), target,
                         {.codeObjectVersion = device.codeObjectVersion(), .isForCard = true}));
  Compilation compilation =
      cantFail(compiler.compile(printModule(*module), {target, CodeGenOptLevel::Less}, std::nullopt,
                                std::nullopt, process::Start::Resident, Backtrace::Unwanted));
  if (compilation.failure) return std::nullopt;
  return std::move(compilation.code);
}

} // namespace lanediff::probes
