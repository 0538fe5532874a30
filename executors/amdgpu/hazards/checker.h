// Holds the instructions that a wave issues against the rules.
#pragma once

#include "executors/amdgpu/hazards/traits.h"

#include <bitset>

namespace lanediff::amdgpu::hazards {

struct Rule;

/// With the rules that it takes part in. Traps if its two halves cannot be issued together.
Traits traitsOf(const Instruction& instruction, llvm::ArrayRef<u8> encoding,
                const decoded::Effects& effects, const Kernel& kernel);

/// One for each wave.
class Checker {
public:
  /// Traps if it comes too soon. It must have its traits.
  void issue(const Instruction& instruction);

private:
  /// An instruction that later ones may still come too soon after.
  struct Recent {
    const Instruction* instruction;
    unsigned __int128 rules;
    /// Since it was issued.
    unsigned states = 0, vectorInstructions = 0, transcendentals = 0;
    /// Those of its results that a later instruction has written, and is now answerable for.
    RegisterList replaced;
  };

  static void check(const Recent& first, const Rule& rule, const Traits& second);
  static bool shareRegister(const Recent& first, const Rule& rule, const Traits& second);
  /// Those that it opens, but for the ones that ask for a history which the wave does not have.
  unsigned __int128 opened(const Traits& traits) const;
  void remember(const Traits& traits);

  llvm::SmallVector<Recent, 8> recent;
  /// By the number of the pair, VCC being the last.
  std::bitset<scalarFileSize / 2> pairsRead;
  const RegisterList* laneMask = nullptr;
  /// What the stores of the current clause read.
  RegisterList storeSources;
};

} // namespace lanediff::amdgpu::hazards
