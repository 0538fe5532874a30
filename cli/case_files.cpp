#include "cli/case_files.h"

#include "cli/input_files.h"
#include "cli/parsers.h"
#include "compilers/linked_llvm.h"
#include "generators/wrappers/plain_function.h"
#include "judge/launches/search.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

/// A function that cannot be run is no error, since nobody chose its inputs.
PreparedCase prepareWrapper(Judge& judge, Expected<SourcedCase>& wrapper, const Target& target,
                            const Toolchain& compiler) {
  auto unsupported = [&](Error why) {
    return PreparedCase{
        .target = target,
        .reference = {Unsupported{Unsupported::Reason::Wrapper, toString(std::move(why))}}};
  };
  if (!wrapper) return unsupported(wrapper.takeError());
  Expected<PreparedCase> prepared =
      judge.prepare(*wrapper->module, wrapper->launch, target, compiler);
  if (!prepared) return unsupported(prepared.takeError());
  if (const auto* undefined = failureAs<Undefined>(prepared->reference.failure))
    prepared->reference.failure = Unsupported{
        Unsupported::Reason::Wrapper,
        "it is undefined on every input that was tried: " + undefined->what, undefined->position};
  return std::move(*prepared);
}

} // namespace

std::vector<Flag> CaseFilesCommand::withSharedFlags(std::vector<Flag> own, StringRef operand,
                                                    StringRef help) {
  own.push_back({operand, "", help, texts(files), Flag::Arity::Many});
  own.push_back({"--kernel", "NAME", "Only this kernel or function", text(onlyKernel)});
  own.push_back({"--launches", "N", "How many to try on a kernel without a header (up to 256)",
                 number(launches, 1, 1000000)});
  return config.after(std::move(own));
}

Expected<ExitStatus> CaseFilesCommand::run() {
  if (Error error = start()) return error;
  if (Error error = config.validate()) return error;

  config.judge.executors = config.executors.find(allBackends);
  Judge judge(config.judge);
  for (const std::string& file : files)
    if (Error error = visitFile(judge, file)) return error;
  return finish(status);
}

Error CaseFilesCommand::visitFile(Judge& usual, const std::string& file) {
  Expected<CaseFile> input = readSafely(file, onlyKernel);
  if (!input) {
    status = complain(input.takeError());
    return Error::success();
  }
  enter(*input);
  std::optional<Judge> frugal;
  if (input->record && input->record->compileMemory) {
    JudgeOptions options = usual.options;
    uint64_t& bytes = options.compiler.memoryBytes;
    bytes = std::min(bytes, *input->record->compileMemory * limits::mebibyte);
    frugal.emplace(options);
  }
  Judge& judge = frugal ? *frugal : usual;
  if (input->record && config.passes.empty() && config.compiler.isLinked())
    if (Error error = checkPipeline(input->record->configuration)) {
      status = complain(createStringError(file + ": bad record: " + toString(std::move(error))));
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
        config.executors.insteadOf(input->record ? std::vector{input->record->configuration.target}
                                   : backend     ? std::vector{Target::defaultFor(*backend)}
                                                 : config.compilable(Target::defaults()));
  if (Error error = config.executors.check(targets)) return error;
  for (Function* function : functions)
    if (Error error = is_contained(kernels, function)
                          ? visitKernel(judge, file, *input, *function, targets)
                          : visitPlainFunction(judge, file, *input, *function, targets))
      return error;
  return Error::success();
}

Error CaseFilesCommand::visitKernel(Judge& judge, const std::string& file, const CaseFile& input,
                                    const Function& kernel, ArrayRef<Target> targets) {
  if (!input.launch || input.launch->kernel != kernel.getName())
    return visitInferred(judge, file, input, kernel, targets);
  for (const Target& target : targets) {
    Expected<PreparedCase> prepared =
        judge.prepare(*input.module, *input.launch, target, config.compiler);
    if (!prepared) {
      status = complain(createStringError(file + ": " + toString(prepared.takeError())));
      break;
    }
    if (Error error = visitConfigurations(judge, input,
                                          {file, kernel.getName(), LaunchOrigin::Header,
                                           std::make_shared<PreparedCase>(std::move(*prepared))}))
      return error;
  }
  return Error::success();
}

Error CaseFilesCommand::visitInferred(Judge& judge, const std::string& file, const CaseFile& input,
                                      const Function& kernel, ArrayRef<Target> targets) {
  for (const Target& target : targets)
    for (const Configuration& configuration : config.configurationsFor(target, input.record)) {
      Expected<ChosenLaunch> chosen = chooseLaunch(judge, kernel, configuration, launches);
      if (!chosen) return chosen.takeError();
      Expected<PreparedCase> prepared =
          judge.prepare(*input.module, chosen->launch, target, config.compiler);
      if (!prepared) {
        status = complain(createStringError(file + ": " + toString(prepared.takeError())));
        return Error::success();
      }
      Expected<ExitStatus> result =
          visit(judge, {file,
                        kernel.getName(),
                        LaunchOrigin::Inferred,
                        std::make_shared<PreparedCase>(std::move(*prepared)),
                        {},
                        configuration,
                        chosen->tried});
      if (!result) return result.takeError();
      status = worseOf(status, *result);
    }
  return Error::success();
}

Error CaseFilesCommand::visitPlainFunction(Judge& judge, const std::string& file,
                                           const CaseFile& input, Function& function,
                                           ArrayRef<Target> targets) {
  wrappers::WrapperSource source(function, targets, judge.options.libraries);
  for (const auto& [index, target] : enumerate(targets)) {
    Expected<SourcedCase> wrapper = source.produce(index);
    Item item{file, function.getName(), LaunchOrigin::Wrapper};
    if (wrapper) item.argumentsByThread = wrapper->argumentsByThread;
    item.prepared =
        std::make_shared<PreparedCase>(prepareWrapper(judge, wrapper, target, config.compiler));
    if (Error error = visitConfigurations(judge, input, std::move(item))) return error;
  }
  return Error::success();
}

Error CaseFilesCommand::visitConfigurations(Judge& judge, const CaseFile& input, Item item) {
  for (const Configuration& configuration :
       config.configurationsFor(item.prepared->target, input.record)) {
    item.configuration = configuration;
    Expected<ExitStatus> result = visit(judge, item);
    if (!result) return result.takeError();
    status = worseOf(status, *result);
  }
  return Error::success();
}

} // namespace lanediff::cli
