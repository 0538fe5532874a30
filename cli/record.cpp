// lanediff record: keeps what a card returns for the kernels of the given files.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "formats/files.h"
#include "judge/recording.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Record : public CaseFilesCommand {
public:
  Record() { config.executors.choice = Executors::Choice::Gpu; }

  std::vector<Flag> flags() override {
    std::vector<Flag> all = withSharedFlags(
        {{"--out", "DIR", "Where the recordings go", text(folder), Flag::Arity::Required}});
    erase_if(all, [](const Flag& flag) { return flag.name == "--executor"; });
    return all;
  }

private:
  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    std::optional<Recording> recording;
    const gpu::Device& device = *judge.options.executors.deviceFor(item.prepared.target);
    Expected<Result> judgement =
        judge.judge(item.prepared, item.configuration, [&](const Code& code, const Execution& run) {
          if (run.ending != Execution::Ending::Finished) return;
          recording = {device.describe(),
                       device.isHardware,
                       sys::path::filename(item.file).str() + " " + item.configuration.name(),
                       code,
                       item.prepared.dispatch,
                       run.buffers,
                       specifiedBits(item.prepared)};
        });
    if (!judgement) return judgement.takeError();

    // Wrong code may read garbage, which no emulator can be asked to reproduce.
    if (recording && isFinding(judgement->verdict) && replay(*recording).verdict != Verdict::Pass)
      recording.reset();
    std::string outcome = " (not recorded)";
    if (recording) {
      std::string contents = printRecording(*recording);
      std::string path =
          formatv("{0}/{1}-{2:x-16}.json", folder, device.processor, xxh3_64bits(contents));
      if (Error error = writeFile(path, contents)) return error;
      outcome = " (" + path + ")";
    }
    printResult(outs(), judgement->verdict, item.name() + whereItRan(judgement->device) + outcome,
                judgement->detail);
    return statusOf(judgement->verdict);
  }

  std::string folder;
};

} // namespace

std::unique_ptr<Command> recordCommand() { return std::make_unique<Record>(); }

} // namespace lanediff::cli
