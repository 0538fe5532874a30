// NVIDIA's assembler, as a judge of whether PTX is valid.
#pragma once

#include "core/failure.h"
#include "process/tool.h"

#include <map>

namespace lanediff {

class Ptxas {
public:
  Ptxas(std::string path, process::Limits limits) : path(std::move(path)), limits(limits) {}

  /// RejectedCode, or ptxas's own CompilerDeath. Absent if it takes the code, and also if it has no
  /// say: it is too old or too new for the header, is broken, or runs out of time or of room.
  std::optional<Failure> objectionTo(llvm::StringRef ptx);

  /// The same for each. Modules with the same header are first tried as one, which is cheaper.
  std::vector<std::optional<Failure>> objectionsTo(llvm::ArrayRef<std::string> modules);

  /// The cubin for a card with that processor. Absent if it does not give one, for any reason.
  std::optional<std::string> cubinOf(llvm::StringRef ptx, llvm::StringRef processor) const;

  /// Whether it works, and reads code with that header.
  bool reads(llvm::StringRef ptx);

  /// "13.0", or what is wrong with it.
  llvm::Expected<std::string> release() const;

private:
  process::ToolRun assemble(llvm::StringRef ptx, const std::string& architecture) const;
  /// The oldest for which it assembles a trivial kernel under this header.
  const std::optional<std::string>& architectureFor(const std::string& header);

  std::string path;
  process::Limits limits;
  std::map<std::string, std::optional<std::string>> architectures;
};

} // namespace lanediff
