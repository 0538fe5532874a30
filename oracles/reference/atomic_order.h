// Atomics that compete for a location, and the serial-order rule that their results must obey.
#pragma once

#include "core/failure.h"
#include "oracles/reference/memory.h"
#include "oracles/reference/update.h"

#include <cmath>
#include <map>

namespace lanediff::reference {

/// The value that an output holds where the reference has a cell of kind Serial.
struct Observation {
  uint32_t tag;
  uint64_t bits;
};

struct Ruling {
  /// Per observation: whether it was held to any rule.
  std::vector<bool> checked;
  /// The first observation that breaks one, and what was expected of it.
  std::optional<size_t> culprit;
  ExpectedOfAtomics expected;
};

class AtomicOrder {
public:
  struct Values {
    Cell returned;
    /// What the location holds once all of the operations so far are done, in any order.
    Cell left;
  };

  /// What becomes of the value that an operation returns.
  enum class Use : uint8_t { None, Output, Operand };

  struct Entrant {
    const Location& location;
    const Update& update;
    /// What the location holds.
    const Cell& current;
    Use use;
    /// For `Update::apply`.
    Loss ifSeveral;
  };

  /// The operations that are entered until the next call could come in any order.
  void beginInstruction() { ++round; }
  Values enter(const Entrant& entrant, AllowedFloats& allowedFloats, Losses& losses,
               Hindsight& hindsight);
  /// Notes the locations that return one value in any order, if that is computed with. All
  /// operations must have been entered.
  void noteUnchanging(Hindsight& hindsight) const;

  Ruling judge(llvm::ArrayRef<Observation> observations) const;

private:
  struct Contest {
    Cell initial;
    /// After the operations in the order in which they were entered.
    Cell inOrder;
    std::optional<Update> firstWrite;
    /// Indices into `operations`.
    std::vector<uint32_t> members;
    /// No value is poison or unspecified, and `members` lacks nothing.
    bool transparent = true;
    bool identical = true, commuting = true;
    /// Of the terms of a floating-point sum: the sum of their magnitudes, and a common factor.
    double magnitude = 0, quantum = INFINITY;
    bool hasSums = false;
    bool onlyExchanges = true, unchanging = true;
    /// The most that is made of any returned value.
    Use use = Use::None;
    bool ofOneKind = true;
    /// Another legal order, in which each instruction's first thread comes last: the value so far,
    /// and the operation that is held back, with its round.
    Cell rotated;
    Update heldBack;
    uint64_t round = 0;
    /// Set if the reference has given up on all of the values.
    Loss loss = 0;

    /// While all operations are floating-point sums of what is known: their terms, and the bounds
    /// of the sum.
    std::optional<Terms> terms;
    Bounds total;
    bool isSumBegun = false;
    std::optional<Cell> sum;

    /// After `admit`. What the location holds in any order, if there is a bound on that.
    std::optional<Cell> boundSum(const Update& update, AllowedFloats& allowedFloats,
                                 Losses& losses);
    void admit(const Update& update, Loss ifSeveral);
    /// After `admit`. Whether the other order now ends in another value.
    bool rotationDiffers(const Update& update, uint64_t now);
    void addTerm(double term);
    bool sumsAreExact(FloatFormat format) const;
  };

  struct Operation {
    Update update;
    uint32_t contest;
  };

  void judgeContest(const Contest& contest, llvm::ArrayRef<Observation> observations,
                    llvm::ArrayRef<size_t> relevant, Ruling& ruling) const;

  /// A tag is twice an operation's index for what it returned, and one more for what it left.
  static uint32_t operationOf(uint32_t tag) { return tag / 2; }
  static bool isReturned(uint32_t tag) { return tag % 2 == 0; }

  std::map<Location, uint32_t> byLocation;
  std::vector<Contest> contests;
  std::vector<Operation> operations;
  uint64_t round = 0;
};

} // namespace lanediff::reference
