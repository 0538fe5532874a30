// A temporary folder to run programs in, as a user would.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Program.h>
#include <nlohmann/json.hpp>

namespace lanediff::test {

struct Finished {
  int status = 0;
  std::string out, err;

  /// One for each line of `out`.
  std::vector<nlohmann::json> jsonLines() const;
};

class Sandbox {
public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// The folder's name has a space in it.
  std::string path(llvm::StringRef name) const { return root + "/" + name.str(); }
  /// Returns the file's path.
  std::string write(llvm::StringRef name, llvm::StringRef contents) const;
  std::string read(llvm::StringRef name) const;
  nlohmann::json readJson(llvm::StringRef name) const;

  struct Running {
    llvm::sys::ProcessInfo process;
    std::string logName;
  };
  Running start(const std::vector<std::string>& command);
  Finished wait(const Running& running) const;
  Finished run(const std::vector<std::string>& command) { return wait(start(command)); }
  Finished lanediff(std::vector<std::string> arguments);

  /// NAME=VALUE entries that the programs get on top of our own environment.
  std::vector<std::string> environment;

private:
  std::string root;
  unsigned started = 0;
};

inline const std::string lanediffPath = LANEDIFF_BINARY_DIR "/lanediff";
inline std::string llvmTool(llvm::StringRef name) { return LANEDIFF_LLVM_BINDIR "/" + name.str(); }

} // namespace lanediff::test
