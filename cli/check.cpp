// lanediff check: judges the kernels of the given files.
#include "cli/config.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "kernel/files.h"
#include "kernel/header.h"
#include "kernel/inferred_launch.h"
#include "kernel/json.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

/// LLVM's readers abort or overflow the stack on some malformed input, so a worker reads it first.
Expected<Case> readSafely(StringRef path, StringRef kernel) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  process::Worker taster(
      [&](StringRef) { return toString(parseCase(*contents, path, kernel).takeError()); },
      {.cpuTime = process::Seconds(120), .memoryBytes = uint64_t{8} << 30});
  process::Reply reply = taster.call("");
  if (const auto* death = std::get_if<process::Death>(&reply.outcome))
    return createStringError(path + ": invalid IR: LLVM's reader died on it (" + death->describe() +
                             ")\n" + StringRef(death->log).rtrim());
  if (const auto& complaint = std::get<std::string>(reply.outcome); !complaint.empty())
    return createStringError(complaint);
  return parseCase(*contents, path, kernel);
}

class Check : public Command {
public:
  std::vector<Flag> flags() override {
    return config.after({
        {"FILE", "", "IR as text or bitcode", texts(files), Flag::Arity::Many},
        {"--kernel", "NAME", "Check only this kernel", text(onlyKernel)},
        {"--json", "", "Print one JSON object per kernel and configuration", &json},
    });
  }

  Expected<ExitStatus> run() override {
    if (Error error = config.validate()) return error;
    if (config.opts.empty()) config.opts = {CodeGenOptLevel::None, CodeGenOptLevel::Default};
    if (config.passes.empty()) config.passes = {noPasses.str()};
    Judge judge(config.judge);
    for (const std::string& file : files)
      if (Error error = checkFile(judge, file)) status = complain(std::move(error));
    return status;
  }

private:
  std::vector<Target> targetsFor(const Module& module) const {
    if (!config.targets.empty()) return config.targets;
    if (std::optional<Backend> backend = backendOf(module)) return {Target::defaultFor(*backend)};
    return {Target::defaultFor(Backend::NVPTX), Target::defaultFor(Backend::AMDGPU)};
  }

  Error checkFile(Judge& judge, const std::string& file) {
    Expected<Case> input = readSafely(file, onlyKernel);
    if (!input) return input.takeError();
    std::string wanted = onlyKernel.empty() && input->launch ? input->launch->kernel : onlyKernel;
    std::vector<Function*> kernels = kernelsOf(*input->module);
    erase_if(kernels,
             [&](Function* kernel) { return !wanted.empty() && kernel->getName() != wanted; });
    if (kernels.empty()) return createStringError(file + ": there is no kernel '" + wanted + "'");

    for (const Function* kernel : kernels) {
      bool isInferred = !input->launch || input->launch->kernel != kernel->getName();
      Launch launch = isInferred ? inferLaunch(*kernel) : *input->launch;
      if (Error error = checkKernel(judge, file, *input->module, launch, isInferred))
        status = complain(createStringError(file + ": " + toString(std::move(error))));
    }
    return Error::success();
  }

  Error checkKernel(Judge& judge, const std::string& file, const Module& module,
                    const Launch& launch, bool isInferred) {
    for (const Target& target : targetsFor(module)) {
      Expected<Subject> subject = judge.prepare(module, launch, target);
      if (!subject) return subject.takeError();
      for (CodeGenOptLevel opt : config.opts) {
        Configuration configuration{target, opt, config.passes.front()};
        Judgement judgement = judge.judge(*subject, configuration);
        if (isInferred && judgement.verdict == Verdict::Undefined)
          judgement.detail +=
              "\nThe launch was inferred. Put this header in the file and edit it:\n" +
              StringRef(printHeader(launch)).rtrim().str();
        report(file, launch.kernel, configuration, judgement);
      }
    }
    return Error::success();
  }

  void report(const std::string& file, const std::string& kernel,
              const Configuration& configuration, const Judgement& judgement) {
    status = worseOf(status, statusOf(judgement.verdict));
    if (!json) {
      printResult(outs(), judgement.verdict, file + " @" + kernel + " " + configuration.name(),
                  judgement.detail);
      return;
    }
    nlohmann::json line = resultJson(file, kernel, configuration.target, judgement);
    line.update(configuration);
    if (!judgement.log.empty()) line["log"] = judgement.log;
    outs() << printJson(line, Layout::OneLine);
    outs().flush();
  }

  std::vector<std::string> files;
  std::string onlyKernel;
  bool json = false;
  Config config;
  ExitStatus status = ExitStatus::Success;
};

} // namespace

std::unique_ptr<Command> checkCommand() { return std::make_unique<Check>(); }

} // namespace lanediff::cli
