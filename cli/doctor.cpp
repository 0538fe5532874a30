// lanediff doctor: says what is on this machine, and tries the linked LLVM.
#include "cli/command.h"
#include "kernel/inferred_launch.h"
#include "oracles/judge.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

constexpr StringLiteral probe = R"(
define ptx_kernel void @probe(ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %square = mul i32 %thread, %thread
  %slot = getelementptr i32, ptr %out, i32 %thread
  store i32 %square, ptr %slot
  ret void
})";

void row(StringRef topic, const Twine& text) {
  outs() << formatv("{0,-10} {1}\n", topic, text.str());
}

class Doctor : public Command {
public:
  std::vector<Flag> flags() override { return {}; }

  Expected<ExitStatus> run() override {
    row("lanediff", LANEDIFF_VERSION);
    row("LLVM", LLVM_VERSION_STRING ", linked");
    Case input = cantFail(parseCase(probe, "probe"));
    Launch launch = inferLaunch(*input.module->getFunction("probe"));
    Judge judge;
    ExitStatus status = ExitStatus::Success;
    for (Backend backend : {Backend::NVPTX, Backend::AMDGPU}) {
      Target target = Target::defaultFor(backend);
      Judgement result =
          judge.judge(cantFail(judge.prepare(*input.module, launch, target)), {target});
      if (result.verdict == Verdict::Pass) {
        row(target.name(), "compiles, and runs on the emulator");
      } else {
        row(target.name(), nameOf(result.verdict) + ": " + result.detail);
        status = ExitStatus::BadInput;
      }
    }
    return status;
  }
};

} // namespace

std::unique_ptr<Command> doctorCommand() { return std::make_unique<Doctor>(); }

} // namespace lanediff::cli
