// The command lines that make LLVM's own tools do what a configuration says.
#pragma once

#include "core/configuration.h"
#include "core/failure.h"

namespace lanediff {

// Without the program, its input and its output. opt writes text, but a newer one bitcode.
std::vector<std::string> optArguments(const Configuration& configuration, llvm::StringRef ir);
std::vector<std::string> llcArguments(const Configuration& configuration, llvm::StringRef ir,
                                      llvm::CodeGenFileType output);

/// What we have a backend emit. llc can print AMDGPU assembly that does not assemble.
inline llvm::CodeGenFileType outputOf(Backend backend) {
  return backend == Backend::NVPTX ? llvm::CodeGenFileType::AssemblyFile
                                   : llvm::CodeGenFileType::ObjectFile;
}

/// `llc ...` or `opt ... | llc ...` for a shell, on a file that holds `ir`. Assembly goes to
/// standard output, and an object to /dev/null. For a newer LLVM, the linked version's llvm-as
/// comes first.
std::string upstreamCommand(const Configuration& configuration, llvm::StringRef ir,
                            llvm::StringRef file,
                            llvm::CodeGenFileType output = llvm::CodeGenFileType::AssemblyFile);

/// The same, as a command that fails in that way. It ends with the tool that objects. Wrong code is
/// printed.
std::string failingCommand(const Configuration& configuration, llvm::StringRef ir,
                           llvm::StringRef file, const Failure& failure);

/// ptxas or the linker, as a command that takes the backend's output from a pipe.
std::string consumerCommand(const Target& target);

/// Like `upstreamCommand` for opt alone, which prints its result as text.
std::string upstreamOptCommand(const Configuration& configuration, llvm::StringRef ir,
                               llvm::StringRef file);

} // namespace lanediff
