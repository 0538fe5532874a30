#include "cli/case_files.h"

#include "cli/parsers.h"
#include "kernel/files.h"
#include "kernel/inferred_launch.h"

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
    return createStringError(path +
                             ": invalid IR: LLVM's reader died on it: " + death->describeWithLog());
  if (const auto& complaint = std::get<std::string>(reply.outcome); !complaint.empty())
    return createStringError(complaint);
  return parseCase(*contents, path, kernel);
}

} // namespace

std::vector<Flag> CaseFilesCommand::withSharedFlags(std::vector<Flag> own, StringRef operand,
                                                    StringRef help) {
  own.push_back({operand, "", help, texts(files), Flag::Arity::Many});
  own.push_back({"--kernel", "NAME", "Only this kernel", text(onlyKernel)});
  return config.after(std::move(own));
}

Expected<ExitStatus> CaseFilesCommand::run() {
  if (Error error = start()) return error;
  if (Error error = config.validate()) return error;
  if (config.opts.empty()) config.opts = {CodeGenOptLevel::None, CodeGenOptLevel::Default};
  if (config.passes.empty()) config.passes = {noPasses.str()};
  config.judge.runner = config.executors.find(allBackends);
  Judge judge(config.judge);
  for (const std::string& file : files)
    if (Error problem = enter(file))
      status = complain(std::move(problem));
    else if (Error error = visitFile(judge, file))
      return error;
  return finish(status);
}

Error CaseFilesCommand::visitFile(Judge& judge, const std::string& file) {
  Expected<Case> input = readSafely(file, onlyKernel);
  if (!input) {
    status = complain(input.takeError());
    return Error::success();
  }
  std::string wanted = onlyKernel.empty() && input->launch ? input->launch->kernel : onlyKernel;
  std::vector<Function*> kernels = kernelsOf(*input->module);
  erase_if(kernels,
           [&](Function* kernel) { return !wanted.empty() && kernel->getName() != wanted; });
  if (kernels.empty())
    status = complain(createStringError(file + ": there is no kernel '" + wanted + "'"));
  for (const Function* kernel : kernels)
    if (Error error = visitKernel(judge, file, *input, *kernel)) return error;
  return Error::success();
}

Error CaseFilesCommand::visitKernel(Judge& judge, const std::string& file, const Case& input,
                                    const Function& kernel) {
  std::vector<Target> targets = config.targets;
  if (std::optional<Backend> backend = backendOf(*input.module); targets.empty())
    targets = config.executors.insteadOf(backend ? std::vector{Target::defaultFor(*backend)}
                                                 : config.compilable(Target::defaults()));
  if (Error error = config.executors.check(targets)) return error;

  bool isInferred = !input.launch || input.launch->kernel != kernel.getName();
  Launch launch = isInferred ? inferLaunch(kernel) : *input.launch;
  for (const Target& target : targets) {
    Expected<Subject> subject = judge.prepare(*input.module, launch, target);
    if (!subject) {
      status = complain(createStringError(file + ": " + toString(subject.takeError())));
      break;
    }
    for (CodeGenOptLevel opt : config.opts) {
      Expected<ExitStatus> result =
          visit(judge, {file, *subject, {target, opt, config.passes.front()}, isInferred});
      if (!result) return result.takeError();
      status = worseOf(status, *result);
    }
  }
  return Error::success();
}

} // namespace lanediff::cli
