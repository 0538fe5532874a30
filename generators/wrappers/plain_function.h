// Runs a function that is not a kernel, by wrapping it in one that feeds it edge values.
#pragma once

#include "compilers/libraries.h"
#include "generators/case_source.h"
#include "generators/wrappers/harness.h"

namespace lanediff::wrappers {

/// Those that no kernel reaches, less the helpers that other functions call.
std::vector<llvm::Function*> plainFunctionsOf(llvm::Module& module);

/// Case I is for target I, with the inputs on which the function is defined there, and ends soon.
class WrapperSource : public CaseSource {
public:
  /// Adds the kernel to the function's module.
  WrapperSource(llvm::Function& function, std::vector<Target> targets,
                llvm::ArrayRef<Library> libraries);

  llvm::Expected<SourcedCase> produce(uint64_t index, const Damping& damping = {}) override;

private:
  std::vector<Target> targets;
  llvm::ArrayRef<Library> libraries;
  /// Absent if there is an obstacle.
  std::optional<Harness> harness;
  std::string obstacle;
  const llvm::Function* kernel = nullptr;
};

} // namespace lanediff::wrappers
