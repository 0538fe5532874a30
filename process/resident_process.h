// A program that is loaded once, and whose `main` runs afresh for each command.
#pragma once

#include "process/tool_process.h"

#include <llvm/Support/FileSystem.h>

namespace lanediff::process {

/// The other side is in `preload/`. It dies with this process.
class ResidentProcess {
public:
  /// Null unless the program is a dynamically linked executable that takes our library.
  static std::unique_ptr<ResidentProcess> start(const std::string& program, const Limits& limits);
  ResidentProcess(const ResidentProcess&) = delete;
  ResidentProcess& operator=(const ResidentProcess&) = delete;
  ~ResidentProcess();

  /// As `runTool`. Absent if the process is gone, or the command is too long for it.
  std::optional<ToolRun> run(llvm::ArrayRef<std::string> command, llvm::StringRef input,
                             const Limits& limits);

  /// Whether the program or one of its libraries has been rebuilt, or runs have left much mapped.
  bool isStale() const;

private:
  struct LoadedFile {
    std::string path;
    llvm::sys::fs::file_status status;
  };

  ResidentProcess() = default;
  void noteFile(llvm::StringRef path);
  std::optional<pid_t> receive() const;
  uint64_t mappedBytes() const;

  Streams streams{MemoryFile(), MemoryFile(), MemoryFile()};
  pid_t pid = -1;
  int socket = -1;
  std::vector<LoadedFile> files;
  uint64_t firstMappedBytes = 0;
};

} // namespace lanediff::process
