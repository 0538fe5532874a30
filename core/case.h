// A case: an IR module, and the launch of one of its kernels.
#pragma once

#include "core/launch.h"
#include "core/target.h"

#include <llvm/IR/Module.h>

#include <memory>
#include <optional>

namespace lanediff {

struct Case {
  /// An empty module, in a context of its own.
  explicit Case(llvm::StringRef moduleName);
  /// A copy of the module, whose context must outlive it.
  Case(const llvm::Module& module, Launch launch);
  Case(Case&&) = default;
  Case& operator=(Case&&) = default;
  ~Case() { module.reset(); }

  Case clone() const { return {*module, launch}; }
  llvm::Function& kernel() const { return *module->getFunction(launch.kernel); }
  uint64_t threads() const { return launch.grid.volume() * launch.block.volume(); }

  std::unique_ptr<llvm::Module> module;
  Launch launch;
  /// Null in a copy.
  std::unique_ptr<llvm::LLVMContext> context;
};

std::vector<llvm::Function*> kernelsOf(llvm::Module& module);

/// Absent when the module has no triple, or one that is not a GPU's.
std::optional<Backend> backendOf(const llvm::Module& module);

} // namespace lanediff
