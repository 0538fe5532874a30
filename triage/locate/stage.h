// Finds the stage of the compilation at which a failure comes about.
#pragma once

#include "compilers/passes.h"
#include "triage/locate/ir_passes.h"

namespace lanediff::triage {

struct Location {
  /// Absent if the fault is not LLVM's.
  std::optional<Stage> stage;
  /// If the stage leaves wrong IR: the IR before it and after it.
  std::string before, after;
  /// What opt-bisect named, if it was asked.
  std::string bisected;
  std::optional<BadMachineCode> badCode;
};

/// The pass that was running when the compiler died, unless it only noticed what another did.
std::optional<Stage> runningStage(const Observation& failure);

inline constexpr llvm::StringLiteral sgprSpillPass = "si-lower-sgpr-spills";
/// It says which loads no store can reach, so that they may be scalar.
inline constexpr llvm::StringLiteral uniformLoadPass = "amdgpu-annotate-uniform";
inline constexpr llvm::StringLiteral waitPass = "si-insert-waitcnts";

/// Whether the case passes once scalar registers are spilled to memory, and not to the lanes of
/// vector ones. If so, that is its stage.
bool needsSgprSpills(Reproducer& reproducer, const Observation& failure);

Location locate(Reproducer& reproducer, const Observation& failure);

/// The same pass, with what further compilations tell of a fault in instruction selection.
Stage refine(Reproducer& reproducer, const Observation& failure, Stage stage);

} // namespace lanediff::triage
