// Runs the programs of the LLVM that lanediff is built with.
#pragma once

#include "compilers/linker.h"
#include "judge/judge.h"
#include "process/tool.h"

namespace lanediff::bench {

/// Its standard output, unless it fails.
inline std::optional<std::string> runLlvmTool(llvm::StringRef name, std::vector<std::string> words,
                                              llvm::StringRef input) {
  words.insert(words.begin(), (LANEDIFF_LLVM_BINDIR "/" + name).str());
  process::ToolRun run = process::runTool(words, input, CompilerLimits().forProcess());
  return run.death ? std::nullopt : std::optional(std::move(run.output));
}

/// Absent if it does not assemble.
inline std::optional<Verdict> verdictOfAssembly(Judge& judge, const PreparedCase& prepared,
                                                const std::string& assembly) {
  Code code{prepared.target.backend, assembly};
  if (code.backend == Backend::AMDGPU) {
    std::optional<std::string> object = runLlvmTool(
        "llvm-mc",
        {"-triple=amdgcn-amd-amdhsa", "-filetype=obj", "-mcpu", prepared.target.processor,
         prepared.target.isWave64 ? "-mattr=+wavefrontsize64" : "-mattr="},
        assembly);
    if (!object) return std::nullopt;
    code.bytes = llvm::cantFail(linkCodeObject(*object));
  }
  return llvm::cantFail(judge.run(prepared, code)).verdict();
}

} // namespace lanediff::bench
