// The places where the reference gave up on bits that LangRef specifies or bounds.
#pragma once

#include "core/failure.h"
#include "oracles/reference/cell.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Instruction.h>

namespace lanediff::reference {

/// An instruction's first line, without a thread. The instruction may be null.
Position positionAt(const llvm::Instruction* instruction);

class Losses {
public:
  struct Site {
    const llvm::Instruction* instruction;
    /// A literal that reads like "an approximate result".
    const char* what;
    /// Where `what` comes from, if the instruction only uses it.
    const llvm::Instruction* source = nullptr;
  };

  /// `running` follows the instruction in flight.
  explicit Losses(const llvm::Instruction* const& running) : running(running) {}

  Loss at(const Site& site);
  Loss here(const char* what) { return at({running, what}); }
  /// What the instruction in flight passes on if it takes the operand for plain bits.
  Loss inUseOf(const Cell& operand);

  const Site& siteOf(Loss loss) const { return sites[loss]; }
  Unsupported describe(Loss loss) const;
  bool empty() const { return known.empty(); }

private:
  /// Stands for all sites once the numbers have run out.
  static constexpr Loss unnamed = 1;

  const llvm::Instruction* const& running;
  std::vector<Site> sites = std::vector<Site>(2, {nullptr, "one of too many places to name"});
  llvm::DenseMap<std::tuple<const void*, const void*, const void*>, Loss> known;
};

} // namespace lanediff::reference
