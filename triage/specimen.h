// A failing kernel with its launch, as triage hands it around.
#pragma once

#include "kernel/case.h"

namespace lanediff::triage {

/// The module is for one target, and its context belongs to whoever made the first copy.
struct Specimen {
  Specimen(const llvm::Module& module, Launch launch);

  Specimen clone() const { return {*module, launch}; }
  llvm::Function& kernel() const { return *module->getFunction(launch.kernel); }
  uint64_t threads() const { return launch.grid.volume() * launch.block.volume(); }
  std::string text() const { return printCase(*module, launch); }

  std::unique_ptr<llvm::Module> module;
  Launch launch;
};

} // namespace lanediff::triage
