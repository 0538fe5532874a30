// The beginning and the end of a tool's process, whether it was spawned or is resident.
#pragma once

#include "process/memory_file.h"
#include "process/tool.h"

#include <sys/resource.h>

namespace lanediff::process {

struct Streams {
  MemoryFile in, out, log;
};

/// RLIMIT_DATA under these limits.
rlimit memoryLimitFor(const Limits& limits);

/// In a forked child: takes these as its standard streams.
void attach(const Streams& streams);
/// As `execv` takes them. They point into the command.
std::vector<char*> wordsOf(llvm::ArrayRef<std::string> command);
/// In a forked child: becomes the program.
[[noreturn]] void become(llvm::ArrayRef<char*> words, const Limits& limits);

/// Waits for the child, and stops it if it takes too long.
ToolRun awaitTool(pid_t pid, const Streams& streams, const Limits& limits);

} // namespace lanediff::process
