// lanediff exec: runs emitted code that has no IR.
#include "cli/executors.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "core/binding.h"
#include "core/elements.h"
#include "executors/emulators.h"
#include "formats/code_file.h"
#include "formats/files.h"
#include "formats/header.h"
#include "formats/json.h"
#include "judge/assessment.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

/// From a JSON file, or from the header of a case.
Expected<LocatedJson> readLaunchJson(StringRef path) {
  Expected<std::string> contents = readFile(path);
  if (!contents) return contents.takeError();
  Expected<StringRef> text = asText(*contents, path);
  if (!text) return text.takeError();
  return LocatedJson::parse(extractHeader(*text).value_or(text->str()), path);
}

Expected<Dispatch> bindTo(const Launch& launch, ArrayRef<KernelSignature> kernels) {
  std::vector<std::string> names;
  for (const KernelSignature& kernel : kernels) names.push_back(kernel.name);
  Expected<size_t> chosen = chooseKernel(launch, names);
  if (!chosen) return chosen.takeError();
  return bind(launch, kernels[*chosen]);
}

/// The elements of each buffer, and null for the other arguments.
nlohmann::json contentsOf(ArrayRef<Bytes> buffers, const Launch& launch) {
  nlohmann::json all = nlohmann::json::array();
  for (const auto& [bytes, arg] : zip(buffers, launch.args)) {
    nlohmann::json& elements = all.emplace_back();
    if (const auto* buffer = std::get_if<Buffer>(&arg); buffer && !bytes.empty())
      for (uint64_t index = 0; index < buffer->count; ++index)
        elements.push_back(
            elementToJson(buffer->type, elementAt(bytes, index, sizeOf(buffer->type))));
  }
  return all;
}

class Exec : public Command {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    return executors.after({
        {"CODE", "", "PTX text or an AMDGPU code object", text(codePath), Required},
        {"--launch", "FILE", "The launch, as JSON or as a case's header", text(launchPath),
         Required},
        {"--max-steps", "N", "The emulator's budget of instructions, over all warps",
         number(options.maxSteps, 1)},
        {"--json", "", "Print one JSON object", &json},
    });
  }

  Expected<ExitStatus> run() override {
    Expected<Code> code = readCode(codePath);
    if (!code) return code.takeError();
    Expected<Target> target = targetOf(*code);
    if (!target) return createFileError(codePath, target.takeError());
    Signatures signatures = signaturesIn(*code);
    const auto* kernels = std::get_if<std::vector<KernelSignature>>(&signatures);
    if (!kernels)
      return createStringError(
          formatv("'{0}': {1}", codePath, reports::describe(std::get<Failure>(signatures))));
    Expected<LocatedJson> launchJson = readLaunchJson(launchPath);
    if (!launchJson) return launchJson.takeError();
    Expected<Launch> launch = parseLaunch(*launchJson);
    if (!launch) return launch.takeError();
    constexpr uint32_t usualSharedBytes = 32 << 10;
    if (!launch->shared && declaresDynamicShared(*code)) launch->shared = usualSharedBytes;
    Expected<Dispatch> dispatch = bindTo(*launch, *kernels);
    if (!dispatch) return locate(dispatch.takeError(), *launchJson);

    ExecutorChoice chosen(executors.find({target->backend}));
    if (Error error = executors.check({*target})) return error;
    auto assess = [&](const Execution& run) { return judgeExecution(run, *launch); };
    Expected<Outcome> outcome = chosen.run({*target, *code, *dispatch, options, assess});
    if (!outcome) return outcome.takeError();
    const Execution* execution = &outcome->execution();
    const Result* result = &outcome->result;
    // With no reference to say that the kernel ends sooner, this is a limit and not a verdict.
    if (failureAs<Hang>(execution->failure) && result->device.empty())
      return createStringError(
          formatv("{0}: kernel '{1}' is past the step budget of {2}; if it does "
                  "end, raise the budget with --max-steps",
                  codePath, dispatch->kernel, options.maxSteps));
    report(dispatch->kernel, *target, *result, contentsOf(execution->buffers, *launch));
    return statusOf(result->verdict());
  }

private:
  void report(const std::string& kernel, const Target& target, const Result& result,
              const nlohmann::json& buffers) const {
    if (json) {
      nlohmann::json line = resultJson(codePath, kernel, target, result);
      line.update({{"opt", nullptr}, {"buffers", buffers}});
      outs() << printJson(line, Layout::OneLine);
      return;
    }
    for (size_t index = 0; index < buffers.size(); ++index)
      if (!buffers[index].is_null())
        outs() << "buffer " << index << ": " << printJson(buffers[index], Layout::OneLine);
    printResult(outs(), result.verdict(),
                codePath + " @" + kernel + " " + target.name() + whereItRan(result.device),
                reports::describe(result));
  }

  std::string codePath, launchPath;
  Executors executors;
  RunOptions options;
  bool json = false;
};

} // namespace

std::unique_ptr<Command> execCommand() { return std::make_unique<Exec>(); }

} // namespace lanediff::cli
