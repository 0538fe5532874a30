// Linking: the user's libraries, libdevice, and what a runtime would supply.
#pragma once

#include "core/target.h"

#include <llvm/IR/Module.h>

namespace lanediff {

struct Library {
  /// Whether a function `nvvm.X` takes the place of the intrinsic `llvm.nvvm.X` on AMDGPU.
  enum class Shims { ReplaceIntrinsics, AreOnlyCalled };

  Library(std::string name, const llvm::Module& module, Shims shims);
  /// For bitcode that need not be checked.
  Library(std::string name, Backend backend, std::string bitcode);

  std::string name;
  /// Absent if it has no triple.
  std::optional<Backend> backend;
  std::shared_ptr<const std::string> bitcode;
  /// With their function types, as text.
  std::map<std::string, std::string, std::less<>> replacedIntrinsics;
};

/// `retarget`, with what the kernel needs linked in and made internal. A library is linked before
/// retargeting if it is for the kernel's own backend, and after it if it is for the target's.
/// libdevice, if it is found, and ROCm's launch queries come last.
llvm::Expected<std::unique_ptr<llvm::Module>> linkAndRetarget(const llvm::Function& kernel,
                                                              const Target& target,
                                                              llvm::ArrayRef<Library> libraries);

} // namespace lanediff
