// lanediff replay: holds the emulators to what cards returned.
#include "cli/parsers.h"
#include "cli/results.h"
#include "judge/recording.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

ExitStatus replayFile(const std::string& file) {
  Expected<Recording> recording = readRecording(file);
  if (!recording) return complain(recording.takeError());
  Result judgement = replay(*recording);
  if (judgement.verdict == Verdict::Pass && !recording->isHardware)
    judgement = {Verdict::Unsupported, "the emulator agrees, but no hardware made this recording"};
  printResult(outs(), judgement.verdict,
              file + " (" + recording->origin + whereItRan(recording->device) + ")",
              judgement.detail);
  return statusOf(judgement.verdict);
}

class Replay : public Command {
public:
  std::vector<Flag> flags() override {
    return {{"FILE", "", "Recordings that `record` wrote", texts(files), Flag::Arity::Many}};
  }

  Expected<ExitStatus> run() override {
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : files) status = worseOf(status, replayFile(file));
    return status;
  }

private:
  std::vector<std::string> files;
};

} // namespace

std::unique_ptr<Command> replayCommand() { return std::make_unique<Replay>(); }

} // namespace lanediff::cli
