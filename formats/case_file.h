// An IR file, with the launch and the record that its comments state.
#pragma once

#include "core/case.h"
#include "formats/record.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

#include <memory>
#include <optional>

namespace lanediff {

struct CaseFile {
  std::unique_ptr<llvm::LLVMContext> context;
  std::unique_ptr<llvm::Module> module;
  /// Absent when the file has no header.
  std::optional<Launch> launch;
  std::optional<Record> record;
};

/// Reads text or bitcode, verifies it, and holds the header against the kernel's parameters.
/// An error gives file, line and cause. `kernel` is for a header that names none.
llvm::Expected<CaseFile> readCase(llvm::StringRef path, llvm::StringRef kernel = "");
llvm::Expected<CaseFile> parseCase(llvm::StringRef contents, llvm::StringRef path,
                                   llvm::StringRef kernel = "");

/// The IR alone, whatever it defines.
llvm::Expected<CaseFile> parseLibrary(llvm::StringRef contents, llvm::StringRef path);

/// The header and the IR, as `parseCase` and llc read them.
std::string printCase(const llvm::Module& module, const Launch& launch);

} // namespace lanediff
