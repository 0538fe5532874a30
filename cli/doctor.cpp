// lanediff doctor: says what is on this machine, and tries a kernel on each part of it.
#include "cli/command.h"
#include "compilers/cuda_toolkit.h"
#include "compilers/installation.h"
#include "executors/drivers.h"
#include "formats/case_file.h"
#include "judge/canary.h"
#include "judge/judge.h"
#include "reports/text/result.h"

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

void row(StringRef topic, const Twine& text) {
  outs() << formatv("{0,-10} {1}\n", topic, text.str());
  outs().flush();
}

/// What goes wrong with the known-good kernel, if anything.
std::optional<std::string> trouble(const Target& target, const gpu::Device* device = nullptr) {
  CaseFile input = canaryCase();
  JudgeOptions options;
  if (device) options.executors.cards = {openCard(*device, options.executors.timeLimit)};
  Judge judge(options);
  Expected<Result> result =
      judge.judge(cantFail(judge.prepare(*input.module, *input.launch, target)), {target});
  if (!result) return toString(result.takeError());
  if (!result->failure) return std::nullopt;
  return nameOf(result->verdict()).str() + ": " + reports::describe(*result);
}

std::string stateOf(const gpu::Device& device) {
  std::optional<Target> best = device.bestTarget();
  if (!best) return "the linked LLVM has no target for it";
  if (std::optional<std::string> problem = trouble(*best, &device)) return *problem;
  return "runs " + best->name() + (best->backend == Backend::NVPTX ? " and older" : "");
}

std::string stateOfPtxas() {
  std::optional<std::string> path = findPtxas();
  if (!path) return "not found";
  Expected<std::string> release = Ptxas(*path, CompilerLimits().forProcess()).release();
  return *path + ", " + (release ? "release " + *release : toString(release.takeError()));
}

class Doctor : public Command {
public:
  std::vector<Flag> flags() override { return {}; }

  Expected<ExitStatus> run() override {
    row("lanediff", LANEDIFF_VERSION);
    row("LLVM", LLVM_VERSION_STRING ", linked");
    for (const Installation& llvm : Installation::findAll())
      row("LLVM", llvm.version + (llvm.hasAssertions ? " with assertions" : "") + ", for --llvm " +
                      llvm.bindir);
    row("ptxas", stateOfPtxas());
    row("libdevice", findLibdevice().value_or("not found"));
    ExitStatus status = ExitStatus::Success;
    for (const Target& target : Target::defaults()) {
      std::optional<std::string> problem = trouble(target);
      row(target.name(), problem.value_or("compiles, and runs on the emulator"));
      if (problem) status = ExitStatus::BadInput;
    }
    for (Backend backend : allBackends) {
      DriverReport report = survey(backend);
      if (report.devices.empty()) row(nameOf(report.driver), report.problem);
      for (const gpu::Device& device : report.devices)
        row(nameOf(report.driver),
            formatv("device {0}, {1}: {2}", device.ordinal, device.describe(), stateOf(device)));
    }
    return status;
  }
};

} // namespace

std::unique_ptr<Command> doctorCommand() { return std::make_unique<Doctor>(); }

} // namespace lanediff::cli
