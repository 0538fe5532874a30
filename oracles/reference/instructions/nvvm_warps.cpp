// NVVM's shuffles and votes, by the PTX ISA's sections on shfl.sync and vote.sync.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Checks the member mask in operand 0. Lanes past the end of the block count as having exited.
void emitMemberCheck(Decoder& decoder) {
  emitPerWave(decoder, [members = decoder.operand(0)](const Wave& wave) {
    uint64_t existing = lowBits(std::min(32U, wave.frame.machine.threadsPerBlock - wave.base));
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
      if (!agreed || (mask & existing & ~wave.active))
        unsupported("a member mask whose threads do not arrive together", thread);
    }
  });
}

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

void decodeShuffle(Decoder& decoder, Shuffle mode) {
  emitMemberCheck(decoder);
  Slot members = decoder.operand(0), a = decoder.operand(1);
  Slot b = decoder.operand(2), c = decoder.operand(3);
  auto isDecided = [=](const Wave& wave, unsigned lane) {
    return wave.at(b, lane).isSpecified() && wave.at(c, lane).isSpecified();
  };
  auto sourceOf = [=](const Wave& wave, unsigned lane) {
    return sourceLane(mode, int(lane), wave.at(b, lane).bits, wave.at(c, lane).bits);
  };

  emitExchange(decoder, decoder.typeOf(1), [=](const Wave& wave, unsigned lane) {
    if (!isDecided(wave, lane)) return Source{.poison = true};
    unsigned source = sourceOf(wave, lane).value_or(lane);
    return wave.at(members, lane).bits >> source & 1 ? Source::from(wave, a, source) : Source{};
  });
  if (decoder.type()->isStructTy())
    emitPerLane(decoder, decoder.result().slice(1, 1), [=](const Wave& wave, unsigned lane) {
      return isDecided(wave, lane) ? Cell{sourceOf(wave, lane).has_value()}
                                   : Cell::perhapsPoison(1);
    });
}

/// `conclude` takes the ballot, and the lanes that took part in it.
void addVote(InstructionTable& table, Intrinsic::ID id, Cell (*conclude)(const Cell&, uint64_t)) {
  table.add(id, [=](Decoder& decoder) {
    emitMemberCheck(decoder);
    Slot members = decoder.operand(0), votes = decoder.operand(1);
    emitPerWave(decoder, [=, result = decoder.result()](const Wave& wave) {
      uint64_t counted = 0;
      Cell outcome;
      for (Thread thread : wave.threads) {
        uint64_t voters = wave.frame.in(members)[thread].bits & wave.active;
        if (std::exchange(counted, voters) != voters)
          outcome = conclude(wave.ballot(votes, voters, 32), voters);
        wave.frame.out(result)[thread] = outcome;
      }
    });
  });
}

Cell verdict(const Cell& ballot, bool holds) {
  return ballot.isSpecified() ? Cell{holds} : derivedFrom(ballot, 1);
}

} // namespace

void addNVVMWarpIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  auto shuffle = [&](Shuffle mode, std::initializer_list<ID> ids) {
    for (ID id : ids) table.add(id, [=](Decoder& decoder) { decodeShuffle(decoder, mode); });
  };
  shuffle(Shuffle::Up, {nvvm_shfl_sync_up_i32, nvvm_shfl_sync_up_f32, nvvm_shfl_sync_up_i32p,
                        nvvm_shfl_sync_up_f32p});
  shuffle(Shuffle::Down, {nvvm_shfl_sync_down_i32, nvvm_shfl_sync_down_f32,
                          nvvm_shfl_sync_down_i32p, nvvm_shfl_sync_down_f32p});
  shuffle(Shuffle::Butterfly, {nvvm_shfl_sync_bfly_i32, nvvm_shfl_sync_bfly_f32,
                               nvvm_shfl_sync_bfly_i32p, nvvm_shfl_sync_bfly_f32p});
  shuffle(Shuffle::Index, {nvvm_shfl_sync_idx_i32, nvvm_shfl_sync_idx_f32, nvvm_shfl_sync_idx_i32p,
                           nvvm_shfl_sync_idx_f32p});

  addVote(table, nvvm_vote_ballot_sync, [](const Cell& ballot, uint64_t) { return ballot; });
  addVote(table, nvvm_vote_any_sync,
          [](const Cell& ballot, uint64_t) { return verdict(ballot, ballot.bits != 0); });
  addVote(table, nvvm_vote_all_sync, [](const Cell& ballot, uint64_t voters) {
    return verdict(ballot, ballot.bits == voters);
  });
  addVote(table, nvvm_vote_uni_sync, [](const Cell& ballot, uint64_t voters) {
    return verdict(ballot, ballot.bits == 0 || ballot.bits == voters);
  });

  table.add(nvvm_bar_warp_sync, [](Decoder& decoder) {
    emitMemberCheck(decoder);
    decoder.emit([](Frame& frame) { frame.machine.memory.synchronizeLoosely("a warp barrier"); });
  });
  // Nothing but a `.sync` instruction makes a warp's threads run together.
  table.add(nvvm_activemask, [](Decoder& decoder) {
    emitPerLane(decoder, decoder.result(), [](const Wave&, unsigned lane) {
      return Cell{.bits = uint64_t{1} << lane, .unknown = lowBits(32) & ~(uint64_t{1} << lane)};
    });
  });
}

} // namespace lanediff::reference
