// Runs a function that is not a kernel, by wrapping it in one that feeds it edge values.
#pragma once

#include "generators/wrappers/harness.h"
#include "judge/judge.h"

namespace lanediff::wrappers {

/// Those that no kernel reaches, less the helpers that other functions call.
std::vector<llvm::Function*> plainFunctionsOf(llvm::Module& module);

class WrappedFunction {
public:
  /// Adds the kernel to the function's module.
  explicit WrappedFunction(llvm::Function& function);

  /// With the inputs on which the function is defined, and ends soon. If it cannot run, the
  /// prepared's reference says why.
  PreparedCase prepare(Judge& judge, const Target& target);

  /// The arguments of the call that a verdict on the last prepared case speaks of, if it names one.
  std::string inputsBehind(llvm::StringRef detail) const;

private:
  llvm::Function& function;
  /// Absent if there is an obstacle.
  std::optional<Harness> harness;
  std::string obstacle;
  const llvm::Function* kernel = nullptr;
  std::vector<unsigned> chosen;
};

} // namespace lanediff::wrappers
