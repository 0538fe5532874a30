// Finds accesses to the same bytes that happens-before does not order.
#pragma once

#include "oracles/reference/interleaving/happens_before.h"
#include "oracles/reference/memory.h"

namespace lanediff::reference {

inline Side sideOf(const Object& object) {
  return object.space == Shared ? Side::Shared : Side::Global;
}

/// The start of a trap's cause. The place follows.
inline std::string describeRace(bool areBothAtomic) {
  return areBothAtomic ? "data race between atomics whose scopes do not include each other "
                       : "data race ";
}

class RaceDetector {
public:
  RaceDetector(const HappensBefore& order, const Dispatch& dispatch, Allowance& allowance)
      : order(order), dispatch(dispatch), allowance(allowance) {}

  /// Traps, or remembers the access. A volatile one counts as an atomic for the whole device.
  void check(const Object& object, const Place& place, const Request& request, uint32_t thread);

  /// Something that may order accesses in ways not followed here. A race is then no proof.
  const char* doubt = nullptr;
  uint64_t plainWrites = 0;

private:
  static constexpr unsigned wordSize = 4;

  /// One way in which one thread has used some bytes of a word.
  struct Visitor {
    uint32_t thread;
    uint8_t bytes, atomicSize;
    Scope scope;
    bool isVolatile;
  };
  /// By the bits of a Visitor, the last time.
  using Visits = llvm::SmallDenseMap<uint64_t, uint32_t, 1>;
  enum Kind { Read, InvariantRead, Write, AtomicRead, AtomicWrite, Kinds };

  struct Word {
    std::array<Visits, Kinds> visits;
    /// While all atomics have one size and are for the device, none can race with another.
    std::optional<uint8_t> atomicSize;
    bool areAtomicsAlike = true;
  };

  struct Visit {
    const Object& object;
    uint64_t offset;
    Kind kind;
    Visitor visitor;
  };

  void checkWord(Word& word, const Visit& visit) const;
  void checkPair(const Visit& visit, Kind kind, Visitor earlier, uint32_t time) const;

  const HappensBefore& order;
  const Dispatch& dispatch;
  Allowance& allowance;
  llvm::DenseMap<std::pair<const Storage*, uint64_t>, std::unique_ptr<Word>> words;
};

} // namespace lanediff::reference
