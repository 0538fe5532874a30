// A state space other than the global one: a stack of regions with unmapped gaps between them.
#pragma once

#include "executors/emulation/global_memory.h"
#include "executors/ptx/machine/address_map.h"

namespace lanediff::ptx {

using emulation::Location;
using emulation::Region;

/// Bounds the host memory that a program can claim for variables, stacks and registers.
class Budget {
public:
  /// Returns its bytes when it dies.
  struct Refund {
    u64 bytes = 0;
    void operator()(Budget* budget) const { budget->used -= bytes; }
  };
  using Claim = std::unique_ptr<Budget, Refund>;

  [[nodiscard]] Claim claim(u64 bytes);
  u64 claimed() const { return used; }

private:
  u64 used = 0;
};

class Segment {
  struct Entry {
    u64 address, bytesSoFar;
    Region region;
    Budget::Claim claim;
  };

public:
  Segment(Space space, Budget& budget) : space(space), budget(&budget) {}

  /// Adds a region full of garbage and returns its address.
  u64 push(std::string name, u64 size, u64 alignment, Random& garbage);
  /// Above all regions, and below the next one pushed.
  u64 top() const;
  /// Of its regions, without the gaps.
  u64 bytesInUse() const { return entries.empty() ? 0 : entries.back().bytesSoFar; }
  /// Removes the regions pushed since `top` returned `mark`.
  void popTo(u64 mark);

  auto regions() const {
    return llvm::map_range(entries, [](const Entry& entry) { return &entry.region; });
  }

  /// The region that the address is in or near.
  Location locate(u64 address);

private:
  Space space;
  Budget* budget;
  std::vector<Entry> entries;
};

} // namespace lanediff::ptx
