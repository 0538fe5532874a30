// lanediff export: writes a case as a lit test, or as a program for a GPU. Neither needs lanediff.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "formats/files.h"
#include "reports/headline.h"
#include "reports/lit.h"
#include "reports/program.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

class Export : public CaseFilesCommand {
public:
  Export() { config.executors.choice = Executors::Choice::Emulator; }

  std::vector<Flag> flags() override {
    Parser form = [this](StringRef word) -> Error {
      if (word != "lit" && word != "cuda" && word != "hip")
        return createStringError("'" + word + "' is not lit, cuda or hip");
      if (word != "lit") backend = word == "cuda" ? Backend::NVPTX : Backend::AMDGPU;
      return Error::success();
    };
    return withSharedFlags(
        {{"--as", "lit|cuda|hip", "A test for LLVM's lit, or a program for that driver", form,
          Flag::Arity::Required},
         {"-o,--out", "FILE", "Where it goes", text(output), Flag::Arity::Required}},
        "CASE");
  }

private:
  Error start() override {
    if (files.size() > 1) return createStringError("export takes one case");
    if (isSameFile(files.front(), output))
      return createStringError(output + ": that would replace the input; name another file");
    for (const Target& target : config.targets)
      if (backend && target.backend != backend)
        return createStringError("--as names a driver that cannot run " + target.name());
    return Error::success();
  }

  void enter(const CaseFile& input) override {
    isReduced = input.record && input.record->isReduced;
    if (!config.targets.empty() || !backend) return;
    bool isRecorded = input.record && input.record->configuration.target.backend == backend;
    config.targets = {isRecorded ? input.record->configuration.target
                                 : Target::defaultFor(*backend)};
  }

  /// Of several configurations, it takes the first with wrong code, or else the last.
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    if (isWrong) return ExitStatus::Success;
    Expected<triage::Observation> seen = triage::observe(judge, item.prepared, item.configuration);
    if (!seen) return seen.takeError();
    if (backend ? !seen->artifacts.execution : !seen->fails()) {
      obstacles += formatv("\n  {0}: {1}: {2}", item.name(), nameOf(seen->result.verdict()),
                           reports::describe(seen->result));
      return ExitStatus::Success;
    }
    isWrong = seen->fails();
    origin = formatv("{0}, which is {1}", item.name(), nameOf(seen->result.verdict()));
    if (Error error = (backend ? programOf(judge, *seen) : testOf(judge, *seen)).moveInto(program))
      return error;
    return ExitStatus::Success;
  }

  static Expected<std::string> programOf(Judge& judge, const triage::Observation& seen) {
    triage::Reproducer reproducer(judge);
    triage::Observation portable =
        reproducer.attempt(portableCase(*seen.prepared), seen.configuration);
    if (Error error = reproducer.takeBreakdown()) return error;
    bool isSame = portable.artifacts.execution && portable.symptom() == seen.symptom();
    return reports::programFor(isSame ? portable : seen);
  }

  /// A small case stays as its author wrote it.
  Expected<std::string> testOf(Judge& judge, const triage::Observation& seen) const {
    constexpr unsigned small = 40;
    Expected<triage::Diagnosis> diagnosis = triage::diagnose(
        judge, seen.toCase(), seen.configuration,
        {.isReduced = isReduced || seen.prepared->module->getInstructionCount() <= small,
         .mayDropPipeline = false,
         .isByPtxas = seen.symptom().isByPtxas});
    if (!diagnosis) return diagnosis.takeError();
    if (!diagnosis->analysis)
      return createStringError(files.front() +
                               ": it does not fail every time, so there is no test");
    return reports::litTestOf(*diagnosis, reports::headlineOf(*diagnosis).title);
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (worst == ExitStatus::BadInput) return worst;
    if (program.empty())
      return createStringError(
          files.front() +
          (backend ? ": there is no code to run" : ": there is no failure to test for") +
          obstacles);
    if (Error error = writeFile(output, program)) return error;
    if (!isStream(output)) outs() << "Wrote " << output << " for " << origin << '\n';
    return ExitStatus::Success;
  }

  /// Absent for a lit test.
  std::optional<Backend> backend;
  std::string output, program, origin, obstacles;
  bool isWrong = false, isReduced = false;
};

} // namespace

std::unique_ptr<Command> exportCommand() { return std::make_unique<Export>(); }

} // namespace lanediff::cli
