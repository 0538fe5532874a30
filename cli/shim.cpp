// lanediff shim: validates a library that implements NVVM's intrinsics for AMDGPU.
#include "cli/config.h"
#include "cli/input_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "formats/case_file.h"
#include "formats/json.h"
#include "judge/shim/validator.h"
#include "process/message.h"

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::cli {
namespace {

Json answerFor(Expected<wrappers::ShimVerdict> result) {
  if (!result) return {{"error", toString(result.takeError())}};
  return {{"verdict", result->verdict},
          {"detail", result->detail},
          {"fault", result->fault ? Json(nameOf(*result->fault).str()) : Json()}};
}

class Shim : public Command {
public:
  std::vector<Flag> flags() override {
    return config.after({
        {"LIBRARY", "", "IR or bitcode with functions named nvvm.*", text(path),
         Flag::Arity::Required},
        {"--json", "", "Print one JSON object per function", &json},
    });
  }

  Expected<ExitStatus> run() override {
    if (config.targets.empty()) config.targets = {Target::defaultFor(Backend::AMDGPU)};
    for (const Target& target : config.targets)
      if (target.backend != Backend::AMDGPU)
        return createStringError("a shim is for an AMDGPU target, not " + target.name());
    if (Error error = config.validate()) return error;
    config.judge.executors = config.executors.find({Backend::AMDGPU});
    if (Error error = config.executors.check(config.targets)) return error;

    Expected<CaseFile> library = readLibrary(path);
    if (!library) return library.takeError();
    std::vector<const Function*> functions = wrappers::shimFunctionsOf(*library->module);
    if (none_of(functions, [](const Function* one) { return one->getName().starts_with("nvvm."); }))
      return createStringError(path + ": nothing to check: no function nvvm.* is defined");
    for (const Target& target : config.targets)
      if (Error error = validate(*library->module, functions, target)) return error;
    return status;
  }

private:
  Error validate(const Module& library, ArrayRef<const Function*> functions, const Target& target) {
    wrappers::ShimValidator validator(library, config.judge, config.configurationsFor(target));
    process::Subprocess worker(
        [&](StringRef index) {
          return process::encode(
              answerFor(validator.validate(*functions[std::stoul(index.str())])));
        },
        {});
    for (auto [index, function] : enumerate(functions)) {
      process::Reply reply = worker.call(std::to_string(index));
      const auto* death = std::get_if<process::Death>(&reply.outcome);
      Json row = death ? answerFor(wrappers::ShimVerdict{
                             Verdict::Unsupported, "no probe could be built for its signature: " +
                                                       death->describeWithLog()})
                       : process::decode(std::get<std::string>(reply.outcome));
      if (row.contains("error")) return createStringError(row["error"].get<std::string>());
      status = worseOf(status, statusOf(row["verdict"]));
      row.update({{"function", function->getName().str()}, {"target", target}});
      if (json)
        outs() << printJson(row, Layout::OneLine);
      else
        printResult(outs(), row["verdict"], "@" + function->getName() + " " + target.name(),
                    row["detail"].get<std::string>());
      outs().flush();
    }
    return Error::success();
  }

  std::string path;
  Config config;
  bool json = false;
  ExitStatus status = ExitStatus::Success;
};

} // namespace

std::unique_ptr<Command> shimCommand() { return std::make_unique<Shim>(); }

} // namespace lanediff::cli
