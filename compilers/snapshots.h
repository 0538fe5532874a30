// The IR between the passes of a compilation, as LLVM prints it.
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

/// The configuration that prints the module round each pass, and stops before selection.
Configuration printingIr(Configuration configuration);

/// From the log of that compilation: each state of the module that differs from the one before.
std::vector<Snapshot> snapshotsIn(llvm::StringRef log);

} // namespace lanediff
