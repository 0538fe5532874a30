#include "judge/canary.h"

#include "compilers/compiler.h"
#include "core/binding.h"
#include "executors/drivers.h"
#include "formats/case_file.h"
#include "formats/ir_reader.h"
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

namespace {

/// Its blocks fight over a few lines of the caches, for some hundred microseconds.
CaseFile stressCase() {
  return cantFail(parseCase(R"(
    ; LANEDIFF: {"grid": [16], "block": [64], "args": [{"type": "i32", "count": 16384}]}
    define ptx_kernel void @lanediff_stress(ptr addrspace(1) %scratch) {
    entry:
      %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      br label %again
    again:
      %round = phi i32 [0, %entry], [%next, %again]
      %spread = mul i32 %thread, 257
      %far = add i32 %spread, %round
      %index = and i32 %far, 16383
      %slot = getelementptr i32, ptr addrspace(1) %scratch, i32 %index
      %old = load volatile i32, ptr addrspace(1) %slot
      store volatile i32 %old, ptr addrspace(1) %slot
      %next = add i32 %round, 1
      %isLast = icmp eq i32 %next, 128
      br i1 %isLast, label %done, label %again
    done:
      ret void
    })",
                            "stress"));
}

Expected<gpu::Module> moduleOf(const CaseFile& input, const gpu::Device& device) {
  std::optional<Target> target = device.bestTarget();
  if (!target) return createStringError("the linked LLVM has no target for " + device.describe());
  std::unique_ptr<Module> module =
      cantFail(moduleFor(*input.module->getFunction(input.launch->kernel), *target,
                         {.codeObjectVersion = device.codeObjectVersion(), .isForCard = true}));
  Compilation compilation = cantFail(Compiler().compile(printModule(*module), {*target}));
  if (compilation.failure)
    return createStringError("the known-good kernel does not compile: " +
                             reports::describe(*compilation.failure));
  return gpu::Module{std::move(compilation.code.bytes),
                     {cantFail(bind(*input.launch, *module->getFunction(input.launch->kernel)))}};
}

Expected<gpu::Canary> canaryFor(const gpu::Device& device, process::Seconds timeLimit) {
  CaseFile input = canaryCase();
  gpu::Canary canary{{.loadLimit = timeLimit, .launchLimit = timeLimit},
                     {*std::get<Buffer>(input.launch->args[0]).expect, {}}};
  if (Error error = moduleOf(input, device).moveInto(canary.batch.modules.emplace_back()))
    return error;
  if (Error error = moduleOf(stressCase(), device).moveInto(canary.stress)) return error;
  return canary;
}

} // namespace

std::shared_ptr<const gpu::Card> openCard(const gpu::Device& device, process::Seconds timeLimit) {
  // A new context's first launch takes seconds on some machines.
  constexpr process::Seconds shortest{10};
  return std::make_shared<gpu::Card>(
      device, openDriver, [=] { return canaryFor(device, std::max(timeLimit, shortest)); });
}

} // namespace lanediff
