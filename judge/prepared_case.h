// A kernel made ready for one target, with what the reference says of it.
#pragma once

#include "compilers/libraries.h"
#include "core/case.h"
#include "core/limits.h"
#include "oracles/reference/interpreter.h"

namespace lanediff {

struct PreparedCase {
  /// Null if the kernel cannot be retargeted; `reference` is then Unsupported and says why.
  std::unique_ptr<llvm::Module> module;
  /// The text of `module`, which is what the compiler is given.
  std::string ir;
  Target target;
  Launch launch;
  Dispatch dispatch;
  reference::Interpretation reference;

  /// Of more schedules, once a failure has called for them.
  mutable std::unique_ptr<reference::Interpretation> thorough;

  const llvm::Function& kernel() const { return *module->getFunction(launch.kernel); }
};

struct Preparation {
  uint64_t maxSteps = limits::defaultSteps;
  /// For a driver that cannot load LLVM's default. It goes into the module, so a saved case has it.
  std::optional<unsigned> codeObjectVersion;
  /// That the compiler and the driver both have.
  unsigned newestPtx = UINT_MAX;
  llvm::ArrayRef<Library> libraries;
  bool isForCard = false;
};

/// Whether `moduleFor` has a libdevice to link.
bool hasLibdevice();

/// The module that the compiler and the reference are given. An error says what the target lacks.
llvm::Expected<std::unique_ptr<llvm::Module>>
moduleFor(const llvm::Function& kernel, const Target& target, const Preparation& preparation = {});

/// The case, changed so that the driver of any card with its processor loads its code.
Case portableCase(const PreparedCase& prepared);

/// An error is the input's fault: it is past the step budget, or its `expect` is wrong.
llvm::Expected<PreparedCase> prepare(const llvm::Module& module, const Launch& launch,
                                     const Target& target, const Preparation& preparation = {});

} // namespace lanediff
