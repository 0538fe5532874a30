#include "judge/canary.h"

#include "compilers/compiler.h"
#include "core/limits.h"
#include "formats/case_file.h"
#include "judge/prepared_case.h"
#include "reports/text/failure.h"

using namespace llvm;

namespace lanediff {

CaseFile canaryCase() {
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
  CaseFile input = canaryCase();
  PreparedCase prepared = cantFail(prepare(*input.module, *input.launch, *target,
                                           {.codeObjectVersion = device.codeObjectVersion()}));
  Compilation compilation = cantFail(Compiler().compile(prepared.ir, {*target}));
  if (compilation.failure)
    return createStringError("the known-good kernel does not compile: " +
                             reports::describe(*compilation.failure));
  return Canary{
      compilation.code, prepared.dispatch, {*std::get<Buffer>(input.launch->args[0]).expect, {}}};
}

} // namespace lanediff
