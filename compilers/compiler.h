// The compiler under test, kept in a worker so that its crashes, hangs and appetite are results.
#pragma once

#include "compilers/compilation.h"
#include "compilers/options.h"
#include "core/configuration.h"

namespace lanediff {

class Compiler {
public:
  explicit Compiler(const CompilerOptions& options = {});

  /// `ir` is the text of a module that `retarget` made for the configuration's target.
  Compilation compile(llvm::StringRef ir, const Configuration& configuration,
                      PassLimit passLimit = std::nullopt);

  /// What the configuration's pipeline makes of it, unless that fails.
  std::optional<std::string> optimize(llvm::StringRef ir, const Configuration& configuration);

  /// Says why the compiler would take no kernel at all, with its flags, in this configuration.
  llvm::Error check(const Configuration& configuration);

private:
  CompilerOptions options;
  process::Subprocess worker;
};

/// `ir` exactly as that compiler is given it. An error names what its version lacks.
llvm::Expected<std::string> compilerInput(const CompilerOptions& options, llvm::StringRef ir);

} // namespace lanediff
