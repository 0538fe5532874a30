// The pairs of instructions that software has to keep apart.
#pragma once

#include "core/processor.h"
#include "executors/amdgpu/hazards/traits.h"

namespace lanediff::amdgpu::hazards {

/// A set of enumerators.
template <class E> class Set {
public:
  constexpr Set(std::initializer_list<E> members) {
    for (E member : members) bits |= 1U << unsigned(member);
  }
  constexpr bool contains(E member) const { return bitOf(bits, unsigned(member)); }

private:
  u32 bits = 0;
};

struct Rule {
  /// An instruction of one of `classes` and none of `except`, and the registers that matter.
  struct Side {
    Class classes;
    Role role = Role::Nothing;
    Class except = Class::None;

    bool matches(const Traits& traits) const { return traits.is(classes) && !traits.is(except); }
  };

  /// By the first instruction's passes: 2 or none, 4, 8, 16.
  struct Wait {
    constexpr Wait(u8 always) : Wait(always, always, always, always) {}
    constexpr Wait(u8 two, u8 four, u8 eight, u8 sixteen) : byPasses{two, four, eight, sixteen} {}
    unsigned after(const Traits& first) const {
      return byPasses[first.passes ? llvm::Log2_32(first.passes) - 1 : 0];
    }

    std::array<u8, 4> byPasses;
  };

  enum class Unit { WaitStates, VectorInstructions };

  enum class Condition {
    None,
    /// The second one adds to just the registers that the first writes, in as many passes.
    Chained,
    NotChained,
    OtherOpcode,
    /// The code may run with XNACK on, so that a memory instruction may be replayed.
    Replayable,
    /// So it may, and the first one has overwritten what a store of its clause reads.
    OverwroteStoreSource,
    /// Before the first one, a vector instruction read the register's even-aligned pair.
    PairWasRead,
    /// In a wave of 64, the last vector instruction to read a scalar took it as a lane mask.
    WasLaneMask,
    /// At most one transcendental instruction lies between them.
    FewTranscendentals,
  };

  /// Findings go by it, so it does not change. Rows for different manuals may share it.
  llvm::StringLiteral name;
  Set<Isa> isas;
  Side first, second;
  /// In which a register has to be common to both. With one side's role `Nothing`, in which the
  /// other has to have one.
  Set<decoded::File> files;
  Wait wait;
  /// A section of the processor's manual, or an item of llvm-project's tracker.
  llvm::StringLiteral source;
  Condition condition = Condition::None;
  Unit unit = Unit::WaitStates;
  /// An instruction between them that makes the wait needless.
  Class endedBy = Class::None;
};

/// At most 128.
llvm::ArrayRef<Rule> rules();

} // namespace lanediff::amdgpu::hazards
