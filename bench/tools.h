// Runs the programs of the LLVM that lanediff is built with.
#pragma once

#include "compilers/compiler.h"
#include "process/tool.h"

namespace lanediff::bench {

/// Its standard output, unless it fails.
inline std::optional<std::string> runLlvmTool(llvm::StringRef name, std::vector<std::string> words,
                                              llvm::StringRef input) {
  words.insert(words.begin(), (LANEDIFF_LLVM_BINDIR "/" + name).str());
  process::ToolRun run = process::runTool(words, input, CompilerLimits().forProcess());
  return run.death ? std::nullopt : std::optional(std::move(run.output));
}

} // namespace lanediff::bench
