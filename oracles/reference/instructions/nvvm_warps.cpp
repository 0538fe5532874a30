// NVVM's shuffles, votes, matches and reductions, by the PTX instructions of those names.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"

#include <llvm/ADT/StringMap.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

enum class Shuffle { Up, Down, Butterfly, Index };

/// Absent if the lane is out of range.
std::optional<unsigned> sourceLane(Shuffle mode, int lane, uint64_t b, uint64_t c) {
  int distance = int(b & 31), clamp = int(c & 31), segment = int(c >> 8 & 31);
  int first = lane & segment, bound = first | (clamp & ~segment);
  int source = mode == Shuffle::Up          ? lane - distance
               : mode == Shuffle::Down      ? lane + distance
               : mode == Shuffle::Butterfly ? lane ^ distance
                                            : first | (distance & ~segment);
  if (mode == Shuffle::Up ? source < bound : source > bound) return std::nullopt;
  return source;
}

/// The lanes that are sure to take part with a given one.
class Members {
public:
  /// `.sync` forms name them in an operand.
  Members(Decoder& decoder, unsigned operand) {
    if (!decoder.nameHas("sync")) return;
    masks = decoder.operand(operand);
    emitMemberCheck(decoder, *masks);
  }

  /// Without `.sync` it is whichever are together, which is known only if that is the whole warp.
  std::optional<uint64_t> of(const Wave& wave, unsigned lane) const {
    if (masks) return wave.at(*masks, lane).bits & wave.active;
    return wave.active == wave.existing() ? std::optional(wave.active) : std::nullopt;
  }

private:
  std::optional<Slot> masks;
};

void decodeShuffle(Decoder& decoder, Shuffle mode) {
  Members members(decoder, 0);
  unsigned first = decoder.operandCount() - 3;
  Slot a = decoder.operand(first), b = decoder.operand(first + 1), c = decoder.operand(first + 2);
  auto isDecided = [=](const Wave& wave, unsigned lane) {
    return wave.at(b, lane).isSpecified() && wave.at(c, lane).isSpecified();
  };
  auto selector = [=](const Wave& wave, unsigned lane) {
    return Cell::perhapsPoison(1, firstOf(wave.at(b, lane).loss, wave.at(c, lane).loss));
  };
  auto sourceOf = [=](const Wave& wave, unsigned lane) {
    return sourceLane(mode, int(lane), wave.at(b, lane).bits, wave.at(c, lane).bits);
  };
  emitExchange(decoder, decoder.typeOf(first), [=](const Wave& wave, unsigned lane) {
    if (!isDecided(wave, lane)) return Source::undecided(wave, a, selector(wave, lane));
    unsigned source = sourceOf(wave, lane).value_or(lane);
    return source == lane || members.of(wave, lane).value_or(0) >> source & 1 ? Source{a, source}
                                                                              : Source{};
  });
  if (decoder.type()->isStructTy())
    emitPerLane(decoder, decoder.result().slice(1, 1), [=](const Wave& wave, unsigned lane) {
      return isDecided(wave, lane) ? Cell{sourceOf(wave, lane).has_value()} : selector(wave, lane);
    });
}

/// Gives each lane `conclude(wave, members)` in cell `index` of the result.
void emitPerGroup(Decoder& decoder, const Members& members, unsigned index,
                  std::function<Cell(const Wave&, uint64_t)> conclude) {
  unsigned width = decoder.machine.layoutOf(decoder.type()).fields[index].width;
  emitPerWave(decoder,
              [=, conclude = std::move(conclude), result = decoder.result()](const Wave& wave) {
                std::optional<uint64_t> concluded;
                Cell outcome = Cell::unspecified(width);
                for (Thread thread : wave.threads) {
                  std::optional<uint64_t> group = members.of(wave, thread - wave.base);
                  if (std::exchange(concluded, group) != group) outcome = conclude(wave, *group);
                  wave.frame.out(result, index)[thread] = outcome;
                }
              });
}

/// `conclude` takes the ballot, and the lanes that took part in it.
void addVote(InstructionTable& table, StringRef mode, Cell (*conclude)(const Cell&, uint64_t)) {
  table.addNamed("vote." + mode + "(.sync)?", [=](Decoder& decoder) {
    Slot votes = decoder.operand(decoder.operandCount() - 1);
    emitPerGroup(decoder, Members(decoder, 0), 0, [=](const Wave& wave, uint64_t voters) {
      return conclude(wave.ballot(votes, voters, 32), voters);
    });
  });
}

Cell verdict(const Cell& ballot, bool holds) {
  return ballot.isSpecified() ? Cell{holds} : derivedFrom(ballot, 1);
}

/// Those of the members that have the same value as `lane`.
Cell matching(const Wave& wave, const Slot& values, uint64_t members, unsigned lane) {
  Cell same;
  for (unsigned other = 0; other < wave.size; ++other) {
    if (!(members >> other & 1)) continue;
    if (wave.at(values, other).isAddress())
      return Cell::perhapsPoison(32, wave.frame.machine.losses.here("a match of addresses"));
    if (!wave.at(values, other).isSpecified()) return Cell::perhapsPoison(32, wave.lossIn(values));
    same.bits |= uint64_t{wave.at(values, other).bits == wave.at(values, lane).bits} << other;
  }
  return same;
}

void decodeMatch(Decoder& decoder) {
  Members members(decoder, 0);
  Slot values = decoder.operand(1);
  if (decoder.nameHas("any"))
    return emitPerLane(decoder, decoder.result(), [=](const Wave& wave, unsigned lane) {
      return matching(wave, values, *members.of(wave, lane), lane);
    });
  for (unsigned index : {0, 1})
    emitPerGroup(decoder, members, index, [=](const Wave& wave, uint64_t group) {
      Cell same = matching(wave, values, group, std::countr_zero(group));
      if (index == 1) return verdict(same, same.bits == group);
      return same.bits == group || !same.isSpecified() ? same : Cell();
    });
}

void decodeReduction(Decoder& decoder) {
  static const StringMap<AtomicRMWInst::BinOp> operations{
      {"add", AtomicRMWInst::Add},   {"and", AtomicRMWInst::And},  {"or", AtomicRMWInst::Or},
      {"xor", AtomicRMWInst::Xor},   {"min", AtomicRMWInst::Min},  {"max", AtomicRMWInst::Max},
      {"umin", AtomicRMWInst::UMin}, {"umax", AtomicRMWInst::UMax}};
  emitPerGroup(decoder, Members(decoder, 1), 0,
               [values = decoder.operand(0),
                operation = operations.at(decoder.namePart(2))](const Wave& wave, uint64_t group) {
                 return wave.reduce(values, group, operation, 32);
               });
}

} // namespace

void emitMemberCheck(Decoder& decoder, Slot members) {
  emitPerWave(decoder, [=](const Wave& wave) {
    Row masks = wave.frame.in(members);
    std::optional<uint64_t> checked;
    for (Thread thread : wave.threads) {
      uint64_t mask = decisive(masks[thread], "a member mask of", thread);
      if (!(mask >> (thread - wave.base) & 1))
        undefined("a thread is not in its own member mask", thread);
      if (std::exchange(checked, mask) == mask) continue;
      bool agreed = all_of(wave.threads, [&](Thread other) {
        return !(mask >> (other - wave.base) & 1) || masks[other].bits == mask;
      });
      // Lanes past the end of the block count as having exited.
      if (!agreed || (mask & wave.existing() & ~wave.active))
        unsupported("a member mask whose threads do not arrive together", thread);
    }
  });
}

void addNVVMWarpIntrinsics(InstructionTable& table) {
  auto shuffle = [&](StringRef name, Shuffle mode) {
    table.addNamed("shfl(.sync)?." + name + ".*",
                   [=](Decoder& decoder) { decodeShuffle(decoder, mode); });
  };
  shuffle("up", Shuffle::Up);
  shuffle("down", Shuffle::Down);
  shuffle("bfly", Shuffle::Butterfly);
  shuffle("idx", Shuffle::Index);

  addVote(table, "ballot", [](const Cell& ballot, uint64_t) { return ballot; });
  addVote(table, "any",
          [](const Cell& ballot, uint64_t) { return verdict(ballot, ballot.bits != 0); });
  addVote(table, "all", [](const Cell& ballot, uint64_t voters) {
    return verdict(ballot, ballot.bits == voters);
  });
  addVote(table, "uni", [](const Cell& ballot, uint64_t voters) {
    return verdict(ballot, ballot.bits == 0 || ballot.bits == voters);
  });
  table.addNamed("match.*", decodeMatch);
  table.addNamed("redux.sync.(add|and|or|xor|u?min|u?max)", decodeReduction);

  // Nothing but a `.sync` instruction makes a warp's threads run together.
  table.addNamed("activemask", [](Decoder& decoder) {
    emitPerLane(decoder, decoder.result(), [](const Wave& wave, unsigned lane) {
      return Cell{.bits = uint64_t{1} << lane, .unknown = wave.existing() & ~(uint64_t{1} << lane)};
    });
  });
}

} // namespace lanediff::reference
