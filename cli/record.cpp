// lanediff record: keeps what a card returns for the kernels of the given files.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "formats/files.h"
#include "judge/recording.h"

#include <llvm/Support/Path.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class RecordCommand : public CaseFilesCommand {
public:
  RecordCommand() { config.executors.choice = Executors::Choice::Gpu; }

  std::vector<Flag> flags() override {
    std::vector<Flag> all = withSharedFlags(
        {{"--out", "DIR", "Where the recordings go", text(folder), Flag::Arity::Required}});
    erase_if(all, [](const Flag& flag) { return flag.name == "--executor"; });
    return all;
  }

private:
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    const PreparedCase& prepared = *item.prepared;
    const gpu::Device& device = *judge.options.executors.deviceFor(prepared.target);
    Artifacts seen;
    Expected<Result> result = judge.judge(prepared, item.configuration, {.artifacts = &seen});
    if (!result) return result.takeError();
    std::optional<Recording> recording;
    if (seen.onCard && !seen.onCard->failure && !prepared.reference.failure)
      recording = {device.describe(),
                   device.isHardware,
                   sys::path::filename(item.file).str() + " " + item.configuration.name(),
                   *seen.code,
                   prepared.dispatch,
                   seen.onCard->buffers,
                   specifiedBits(prepared)};
    // Wrong code may read garbage, which no emulator can be asked to reproduce.
    if (recording && isFinding(result->verdict()) && replay(*recording).failure) recording.reset();
    std::string outcome = " (not recorded)";
    if (recording) {
      std::string path = folder + "/" + recording->fileName(device.processor);
      if (Error error = writeFile(path, printRecording(*recording))) return error;
      outcome = " (" + path + ")";
    }
    printResult(outs(), result->verdict(), item.name() + whereItRan(result->device) + outcome,
                reports::describe(*result));
    return statusOf(result->verdict());
  }

  std::string folder;
};

} // namespace

std::unique_ptr<Command> recordCommand() { return std::make_unique<RecordCommand>(); }

} // namespace lanediff::cli
