#include "oracles/canary.h"

#include "compilers/compiler.h"
#include "kernel/limits.h"
#include "oracles/subject.h"

using namespace llvm;

namespace lanediff {

Case canaryCase() {
  return cantFail(parseCase(R"(
    ; LANEDIFF: {"block": [4], "args": [{"type": "i32", "values": [1, -2, 3, 1000],
    ; LANEDIFF:                          "expect": [7, -13, 23, 7003]}, 7]}
    define ptx_kernel void @lanediff_canary(ptr addrspace(1) %data, i32 %factor) {
      %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %slot = getelementptr i32, ptr addrspace(1) %data, i32 %thread
      %old = load i32, ptr addrspace(1) %slot
      %scaled = mul i32 %old, %factor
      %new = add i32 %scaled, %thread
      store i32 %new, ptr addrspace(1) %slot
      ret void
    })",
                            "canary"));
}

Expected<Canary> canaryFor(const gpu::Device& device) {
  std::optional<Target> target = device.bestTarget();
  if (!target) return createStringError("the linked LLVM has no target for " + device.describe());
  Case input = canaryCase();
  Subject subject = cantFail(prepare(*input.module, *input.launch, *target,
                                     {.codeObjectVersion = device.codeObjectVersion()}));
  Compilation compilation = Compiler().compile(subject.ir, {*target});
  if (compilation.ending != Compilation::Ending::Compiled)
    return createStringError("the known-good kernel does not compile: " + compilation.detail);
  return Canary{
      compilation.code, subject.dispatch, {*std::get<Buffer>(input.launch->args[0]).expect, {}}};
}

} // namespace lanediff
