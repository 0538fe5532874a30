#include "process/tool.h"

#include "process/confinement.h"
#include "process/tool_process.h"

#include <llvm/ADT/StringExtras.h>

#include <unistd.h>

using namespace llvm;

namespace lanediff::process {

ToolRun runTool(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
  for (int triesLeft = 2;; --triesLeft) {
    Streams streams{MemoryFile(input), MemoryFile(), MemoryFile()};
    pid_t pid = orThrow(fork(), "cannot start a process");
    if (pid == 0) {
      attach(streams);
      become(command, limits);
    }
    ToolRun run = awaitTool(pid, streams, limits);
    if (!run.death || run.death->cause != Death::Cause::Killed || triesLeft == 0) return run;
  }
}

std::string quoteForShell(ArrayRef<std::string> words) {
  auto quote = [](StringRef word) {
    auto isPlain = [](char c) { return isAlnum(c) || StringRef("+,-./:=@_").contains(c); };
    if (!word.empty() && all_of(word, isPlain)) return word.str();
    return "'" + join(SmallVector<StringRef>(split(word, '\'')), "'\\''") + "'";
  };
  return join(map_range(words, quote), " ");
}

} // namespace lanediff::process
