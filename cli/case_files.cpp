#include "cli/case_files.h"

#include "cli/input_files.h"
#include "cli/parsers.h"
#include "core/inferred_launch.h"

using namespace llvm;

namespace lanediff::cli {

std::vector<Flag> CaseFilesCommand::withSharedFlags(std::vector<Flag> own, StringRef operand,
                                                    StringRef help) {
  own.push_back({operand, "", help, texts(files), Flag::Arity::Many});
  own.push_back({"--kernel", "NAME", "Only this kernel or function", text(onlyKernel)});
  return config.after(std::move(own));
}

Expected<ExitStatus> CaseFilesCommand::run() {
  if (Error error = start()) return error;
  if (Error error = config.validate()) return error;

  config.judge.executors = config.executors.find(allBackends);
  Judge judge(config.judge);
  for (const std::string& file : files)
    if (Error problem = enter(file))
      status = complain(std::move(problem));
    else if (Error error = visitFile(judge, file))
      return error;
  return finish(status);
}

Error CaseFilesCommand::visitFile(Judge& judge, const std::string& file) {
  Expected<CaseFile> input = readSafely(file, onlyKernel);
  if (!input) {
    status = complain(input.takeError());
    return Error::success();
  }
  std::string wanted = onlyKernel.empty() && input->launch ? input->launch->kernel : onlyKernel;
  Module& module = *input->module;
  std::vector<Function*> kernels = kernelsOf(module), functions = kernels;
  if (wanted.empty()) {
    append_range(functions, wrappers::plainFunctionsOf(module));
  } else if (Function* named = module.getFunction(wanted); named && !named->isDeclaration()) {
    functions = {named};
  } else {
    functions.clear();
  }
  if (functions.empty())
    status = complain(createStringError(file + ": there is no kernel '" + wanted + "'"));

  std::vector<Target> targets = config.targets;
  if (std::optional<Backend> backend = backendOf(module); targets.empty())
    targets =
        config.executors.insteadOf(backend ? std::vector{Target::defaultFor(*backend)}
                                           : config.judge.compiler.compilable(Target::defaults()));
  if (Error error = config.executors.check(targets)) return error;
  for (Function* function : functions)
    if (Error error = is_contained(kernels, function)
                          ? visitKernel(judge, file, *input, *function, targets)
                          : visitPlainFunction(judge, file, *function, targets))
      return error;
  return Error::success();
}

Error CaseFilesCommand::visitKernel(Judge& judge, const std::string& file, const CaseFile& input,
                                    const Function& kernel, ArrayRef<Target> targets) {
  bool isInferred = !input.launch || input.launch->kernel != kernel.getName();
  Launch launch = isInferred ? inferLaunch(kernel) : *input.launch;
  for (const Target& target : targets) {
    Expected<PreparedCase> prepared = judge.prepare(*input.module, launch, target);
    if (!prepared) {
      status = complain(createStringError(file + ": " + toString(prepared.takeError())));
      break;
    }
    for (const Configuration& configuration : config.configurationsFor(target))
      if (Error error =
              tally(visit(judge, {file, *prepared, configuration, isInferred, kernel.getName()})))
        return error;
  }
  return Error::success();
}

Error CaseFilesCommand::visitPlainFunction(Judge& judge, const std::string& file,
                                           Function& function, ArrayRef<Target> targets) {
  wrappers::WrappedFunction wrapped(function);
  for (const Target& target : targets) {
    PreparedCase prepared = wrapped.prepare(judge, target);
    for (const Configuration& configuration : config.configurationsFor(target))
      if (Error error = tally(
              visit(judge, {file, prepared, configuration, false, function.getName(), &wrapped})))
        return error;
  }
  return Error::success();
}

Error CaseFilesCommand::tally(Expected<ExitStatus> result) {
  if (result) status = worseOf(status, *result);
  return result.takeError();
}

} // namespace lanediff::cli
