#include "process/tool.h"

#include "process/confinement.h"
#include "process/tool_process.h"

#include <llvm/ADT/StringExtras.h>

#include <unistd.h>

using namespace llvm;

namespace lanediff::process {

namespace {

/// Copying a worker's address space would cost more than many a tool does, and posix_spawn sets no
/// limits. The child makes only system calls.
pid_t spawn(ArrayRef<std::string> command, const Streams& streams, const Limits& limits) {
  std::vector<char*> words = wordsOf(command);
  pid_t pid = vfork(); // NOLINT(bugprone-unsafe-functions)
  if (pid == 0) {
    attach(streams);
    become(words, limits);
  }
  return orThrow(pid, "cannot start a process");
}

} // namespace

ToolRun runTool(ArrayRef<std::string> command, StringRef input, const Limits& limits) {
  for (int triesLeft = 2;; --triesLeft) {
    Streams streams{MemoryFile(input), MemoryFile(), MemoryFile()};
    ToolRun run = awaitTool(spawn(command, streams, limits), streams, limits);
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
