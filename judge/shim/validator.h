// Holds a library that implements NVVM's intrinsics for AMDGPU to what the intrinsics mean.
#pragma once

#include "generators/wrappers/probe_source.h"
#include "judge/judge.h"

namespace lanediff::wrappers {

/// Whose fault a finding is.
enum class ShimFault { Library, Compiler, Undecided };

inline llvm::StringRef nameOf(ShimFault fault) {
  constexpr std::array names{"library", "compiler", "undecided"};
  return names[size_t(fault)];
}

struct ShimVerdict {
  Verdict verdict = Verdict::Pass;
  std::string detail;
  std::optional<ShimFault> fault;
};

/// All that it defines, but for helpers of its `nvvm.*` functions.
std::vector<const llvm::Function*> shimFunctionsOf(const llvm::Module& library);

class ShimValidator {
public:
  /// All configurations have one target.
  ShimValidator(const llvm::Module& library, JudgeOptions options,
                std::vector<Configuration> configurations);

  /// LLVM may abort on a name whose signature is wrong, so this is for a worker. An error means
  /// that a GPU is broken.
  llvm::Expected<ShimVerdict> validate(const llvm::Function& function);

private:
  llvm::Expected<ShimVerdict> run(const llvm::Function& function, llvm::ArrayRef<Probe> probes,
                                  size_t index);
  /// The probe on the library's function.
  llvm::Expected<PreparedCase> implement(SourcedCase& probe, const llvm::Function& function);
  /// Whether the library says that a warp has 64 lanes.
  bool hasWideWarps();

  const llvm::Module& library;
  Judge judge;
  std::vector<Configuration> configurations;
  std::optional<bool> wideWarps;
};

} // namespace lanediff::wrappers
