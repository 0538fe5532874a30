// Goes through users' files, kernel by kernel and configuration by configuration.
#pragma once

#include "cli/config.h"
#include "formats/case_file.h"

namespace lanediff::cli {

enum class LaunchOrigin { Header, Inferred, Wrapper };

struct Item {
  const std::string& file;
  /// The kernel, or the plain function that it wraps.
  llvm::StringRef function;
  LaunchOrigin launch;
  std::shared_ptr<const PreparedCase> prepared;
  /// Of a wrapper.
  llvm::ArrayRef<std::string> argumentsByThread;
  Configuration configuration;
  /// Of an inferred launch: how many it was chosen from.
  unsigned launches = 0;

  /// "file @kernel sm_90 -O2".
  std::string name() const { return file + " @" + function.str() + " " + configuration.name(); }
};

/// The base of the commands that take FILE... and CONFIG. A bad file is reported, and the others
/// are still visited.
class CaseFilesCommand : public Command {
public:
  llvm::Expected<ExitStatus> run() final;

protected:
  /// The command's own flags, followed by the shared ones.
  std::vector<Flag> withSharedFlags(std::vector<Flag> own, llvm::StringRef operand = "FILE",
                                    llvm::StringRef help = "IR as text or bitcode");

  /// An error ends the command.
  virtual llvm::Expected<ExitStatus> visit(Judge& judge, const Item& item) = 0;
  /// After the flags are read, before each file, and at the end.
  virtual llvm::Error start() { return llvm::Error::success(); }
  virtual void enter(const CaseFile& /*input*/) {}
  virtual llvm::Expected<ExitStatus> finish(ExitStatus worst) { return worst; }

  Config config;
  std::vector<std::string> files;

private:
  llvm::Error visitFile(Judge& usual, const std::string& file);
  llvm::Error visitKernel(Judge& judge, const std::string& file, const CaseFile& input,
                          const llvm::Function& kernel, llvm::ArrayRef<Target> targets);
  llvm::Error visitInferred(Judge& judge, const std::string& file, const CaseFile& input,
                            const llvm::Function& kernel, llvm::ArrayRef<Target> targets);
  llvm::Error visitPlainFunction(Judge& judge, const std::string& file, const CaseFile& input,
                                 llvm::Function& function, llvm::ArrayRef<Target> targets);
  llvm::Error visitConfigurations(Judge& judge, const CaseFile& input, Item item);

  std::string onlyKernel;
  std::optional<unsigned> launches;
  ExitStatus status = ExitStatus::Success;
};

} // namespace lanediff::cli
