// A case: an IR module, and the launches to check it on.
#pragma once

#include "kernel/launch.h"
#include "kernel/target.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

#include <memory>
#include <optional>

namespace lanediff {

struct Case {
  std::unique_ptr<llvm::LLVMContext> context;
  std::unique_ptr<llvm::Module> module;
  /// Absent when the file has no header.
  std::optional<Launch> launch;
};

/// Reads text or bitcode, verifies it, and holds the header against the kernel's parameters.
/// An error gives file, line and cause. `kernel` is for a header that names none.
llvm::Expected<Case> readCase(llvm::StringRef path, llvm::StringRef kernel = "");
llvm::Expected<Case> parseCase(llvm::StringRef contents, llvm::StringRef path,
                               llvm::StringRef kernel = "");

/// The IR alone, whatever it defines.
llvm::Expected<Case> parseLibrary(llvm::StringRef contents, llvm::StringRef path);

/// The header and the IR, as `parseCase` and llc read them.
std::string printCase(const llvm::Module& module, const Launch& launch);

std::vector<llvm::Function*> kernelsOf(llvm::Module& module);

/// Absent when the module has no triple, or one that is not a GPU's.
std::optional<Backend> backendOf(const llvm::Module& module);

} // namespace lanediff
