// lanediff replay: holds the emulators to what cards returned.
#include "cli/parsers.h"
#include "cli/results.h"
#include "judge/recording.h"
#include "reports/text/failure.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

ExitStatus replayFile(const std::string& file) {
  Expected<Recording> recording = readRecording(file);
  if (!recording) return complain(recording.takeError());
  std::optional<Failure> failure = replay(*recording).failure;
  Verdict verdict = isFinding(verdictOf(failure)) ? Verdict::WrongCode : verdictOf(failure);
  std::string detail = failure ? reports::describe(*failure) : "";
  if (const auto* wrong = failureAs<WrongValue>(failure)) {
    detail = formatv("buffer {0}, byte {1}: the card gave {2:x2}, and the emulator {3:x2}",
                     wrong->argument, wrong->element, std::get<ExpectedBits>(wrong->expected).bits,
                     wrong->actual);
  } else if (isFinding(verdict)) {
    detail = "the card finished, and the emulator says: " + detail;
  } else if (!failure && !recording->isHardware) {
    verdict = Verdict::Unsupported;
    detail = "the emulator agrees, but no hardware made this recording";
  }
  printResult(outs(), verdict,
              file + " (" + recording->origin + whereItRan(recording->device) + ")", detail);
  return statusOf(verdict);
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
