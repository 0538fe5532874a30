#include "process/resident_tool.h"

#include "process/resident_process.h"

#include <unistd.h>

using namespace llvm;

namespace lanediff::process {
namespace {

class ResidentTool {
public:
  ToolRun run(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
    auto start = std::chrono::steady_clock::now();
    std::optional<ToolRun> first =
        hasEndedWell && chancesLeft > 0 ? runResident(command, input, limits) : std::nullopt;
    if (first && (!first->death || first->death->cause == Death::Cause::CutShort)) {
      first->start = Start::Resident;
      return std::move(*first);
    }

    Limits left = limits;
    if (left.patience) *left.patience -= std::chrono::steady_clock::now() - start;
    ToolRun alone = runTool(command, input, left);
    hasEndedWell = !alone.death;
    if (first && hasEndedWell) distrust();
    return alone;
  }

private:
  std::optional<ToolRun> runResident(ArrayRef<std::string> command, StringRef input,
                                     const Limits& limits) {
    if (!process || process->isStale()) process = ResidentProcess::start(command.front(), limits);
    std::optional<ToolRun> run = process ? process->run(command, input, limits) : std::nullopt;
    if (!run) distrust();
    return run;
  }

  void distrust() {
    process.reset();
    --chancesLeft;
  }

  std::unique_ptr<ResidentProcess> process;
  bool hasEndedWell = false;
  /// How often residence may yet fail where a spawn does not.
  unsigned chancesLeft = getenv("LANEDIFF_NO_RESIDENT") ? 0 : 5;
};

} // namespace

ToolRun runResidentTool(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
  // A forked worker must neither use its parent's, nor end them when it exits.
  static auto& tools = *new std::map<std::pair<pid_t, std::string>, ResidentTool>;
  return tools[{getpid(), command.front()}].run(command, input, limits);
}

} // namespace lanediff::process
