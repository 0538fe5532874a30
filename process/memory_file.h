// A file that lives in memory. A full disk is then never taken for a tool's failure, and a killed
// process leaves nothing behind.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace lanediff::process {

class MemoryFile {
public:
  explicit MemoryFile(llvm::StringRef contents = "");
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile();

  /// Past 64 MiB, only the end.
  std::string contents() const;
  /// Valid in this process.
  std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor); }

  const int descriptor;
};

} // namespace lanediff::process
