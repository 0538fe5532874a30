// lanediff export: writes a program that runs a case on a GPU without lanediff.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "formats/files.h"
#include "reports/program.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

class Export : public CaseFilesCommand {
public:
  Export() { config.executors.choice = Executors::Choice::Emulator; }

  std::vector<Flag> flags() override {
    Parser form = [this](StringRef word) -> Error {
      if (word != "cuda" && word != "hip")
        return createStringError("'" + word + "' is not cuda or hip");
      backend = word == "cuda" ? Backend::NVPTX : Backend::AMDGPU;
      return Error::success();
    };
    return withSharedFlags(
        {{"--as", "cuda|hip", "The driver library that it calls", form, Flag::Arity::Required},
         {"-o,--out", "FILE", "Where the program goes", text(output), Flag::Arity::Required}},
        "CASE");
  }

private:
  Error start() override {
    if (files.size() > 1) return createStringError("export takes one case");
    if (isSameFile(files.front(), output))
      return createStringError(output + ": that would replace the input; name another file");
    for (const Target& target : config.targets)
      if (target.backend != backend)
        return createStringError("--as names a driver that cannot run " + target.name());
    return Error::success();
  }

  void enter(const CaseFile& input) override {
    if (!config.targets.empty()) return;
    bool isRecorded = input.record && input.record->configuration.target.backend == backend;
    config.targets = {isRecorded ? input.record->configuration.target
                                 : Target::defaultFor(backend)};
  }

  /// Of several configurations, it takes the first with wrong code, or else the last.
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    if (isWrong) return ExitStatus::Success;
    Expected<triage::Observation> seen = triage::observe(judge, item.prepared, item.configuration);
    if (!seen) return seen.takeError();
    if (!seen->artifacts.execution) {
      obstacles += formatv("\n  {0}: {1}: {2}", item.name(), nameOf(seen->result.verdict()),
                           reports::describe(seen->result));
      return ExitStatus::Success;
    }
    triage::Reproducer reproducer(judge);
    triage::Observation portable =
        reproducer.attempt(portableCase(*item.prepared), item.configuration);
    if (Error error = reproducer.takeBreakdown()) return error;
    bool isSame = portable.artifacts.execution && portable.symptom() == seen->symptom();
    program = reports::programFor(isSame ? portable : *seen);
    isWrong = seen->fails();
    origin = formatv("{0}, which is {1}", item.name(), nameOf(seen->result.verdict()));
    return ExitStatus::Success;
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (worst == ExitStatus::BadInput) return worst;
    if (program.empty())
      return createStringError(files.front() + ": there is no code to run" + obstacles);
    if (Error error = writeFile(output, program)) return error;
    if (!isStream(output)) outs() << "Wrote " << output << " for " << origin << '\n';
    return ExitStatus::Success;
  }

  Backend backend = Backend::NVPTX;
  std::string output, program, origin, obstacles;
  bool isWrong = false;
};

} // namespace

std::unique_ptr<Command> exportCommand() { return std::make_unique<Export>(); }

} // namespace lanediff::cli
