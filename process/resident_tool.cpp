#include "process/resident_tool.h"

#include "process/resident_process.h"

#include <llvm/ADT/StringSet.h>

#include <unistd.h>

using namespace llvm;

namespace lanediff::process {
namespace {

class ResidentTool {
public:
  ToolRun run(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
    auto start = std::chrono::steady_clock::now();
    std::optional<ToolRun> first =
        failuresInARow < 2 && chancesLeft > 0 ? runResident(command, input, limits) : std::nullopt;
    if (first && (!first->death || first->death->cause == Death::Cause::CutShort ||
                  confirmed.contains(complaintOf(*first)))) {
      failuresInARow = 0;
      first->start = Start::Resident;
      return std::move(*first);
    }

    Limits left = limits;
    if (left.patience) *left.patience -= std::chrono::steady_clock::now() - start;
    ToolRun alone = runTool(command, input, left);
    failuresInARow = alone.death ? failuresInARow + 1 : 0;
    if (first && !alone.death) distrust();
    if (StringRef complaint = complaintOf(alone);
        first && !complaint.empty() && complaint == complaintOf(*first))
      confirmed.insert(complaint);
    return alone;
  }

private:
  /// Empty unless it died of an error that LLVM has put into words.
  static StringRef complaintOf(const ToolRun& run) {
    StringRef line = run.death ? firstComplaintIn(run.log) : "";
    return line.starts_with("LLVM ERROR: ") || line.starts_with("error: ") ? line : "";
  }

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
  /// While runs keep failing, trying them resident first would only double their cost.
  unsigned failuresInARow = 2;
  /// The complaints that a resident run and a spawn have both given.
  StringSet<> confirmed;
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
