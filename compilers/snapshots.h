// The IR between the passes of a compilation, as LLVM prints it, and the names of those passes.
#pragma once

#include "core/configuration.h"

namespace lanediff {

struct Snapshot {
  /// The pass that left it, by the name that opt and llc take.
  std::string pass;
  bool isOfMiddleEnd = false;
  /// Which of the pass's places in code generation that is, from 0.
  unsigned instance = 0;
  std::string ir;
};

/// The options under which the IR of code generation stays within what the reference runs.
std::vector<std::string> readableIrOptions(const Target& target);

/// The pass with which code generation leaves the IR.
std::string selectionPassOf(const Target& target);

/// The configuration that prints the module round each pass, and stops before selection.
Configuration printingIr(Configuration configuration);

/// From the log of that compilation: each state of the module that differs from the one before.
std::vector<Snapshot> snapshotsIn(llvm::StringRef log);

/// The name that opt and llc take for a pass that a log calls so, or else that name itself.
std::string passNameOf(llvm::StringRef logged);

} // namespace lanediff
