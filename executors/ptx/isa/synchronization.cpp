// Barriers, fences, and the instructions that exchange values within a warp (PTX ISA 9.7.13,
// 9.7.9.5 and 9.7.9.6).
#include "executors/ptx/isa/reductions.h"
#include "executors/ptx/isa/scalar.h"
#include "executors/ptx/machine/block.h"

namespace lanediff::ptx {
namespace {

constexpr Type word = Type::bits(32);

void waitFor(Step& step, LaneMask lanes, LaneMask members) {
  Path& path = step.warp.split(lanes);
  path.state = Path::State::Meeting;
  path.members = members;
}

/// The last source is the membermask.
void waitForMembers(Step& step) {
  const Row& masks = step.source(step.instruction.sources.size() - 1);
  forEachValue<LaneMask>(step.mask, masks, [&](LaneMask members, LaneMask lanes) {
    if (LaneMask strangers = lanes & ~members) {
      step.warp.blamed = *LanesOf(strangers);
      fault(Fault::Rule::BarrierMisuse, "a thread is not in its own membermask");
    }
    waitFor(step, lanes, members);
  });
}

/// The forms without `.sync` take whichever lanes are together.
void waitForWhoeverComes(Step& step) { waitFor(step, step.mask, Path::whoeverComes); }

template <void (*DecodeData)(Decoder&)> void decodeWithoutMembers(Decoder& decoder) {
  DecodeData(decoder);
  decoder.instruction.effect = Effect::Control;
}

template <void (*DecodeData)(Decoder&)> void decodeWithMembers(Decoder& decoder) {
  decodeWithoutMembers<DecodeData>(decoder);
  decoder.source(word);
}

template <void (*Exchange)(Meeting&)> bool complete(Meeting& meeting) {
  Exchange(meeting);
  return true;
}

template <void (*DecodeData)(Decoder&), void (*Exchange)(Meeting&)>
void synchronous(InstructionTable& table, const std::string& syntax,
                 Operation operation = nullptr) {
  table.add(syntax + " sync",
            {decodeWithMembers<DecodeData>, waitForMembers, operation, complete<Exchange>});
}

template <void (*DecodeData)(Decoder&), void (*Exchange)(Meeting&)>
void withOrWithoutSync(InstructionTable& table, const std::string& syntax) {
  synchronous<DecodeData, Exchange>(table, syntax);
  table.add(syntax,
            {decodeWithoutMembers<DecodeData>, waitForWhoeverComes, nullptr, complete<Exchange>});
}

enum class Shuffle { Up, Down, Butterfly, Index };

void decodeShuffle(Decoder& decoder) {
  decoder.resultAndPredicate(word);
  for (unsigned i = 0; i < 3; ++i) decoder.source(word);
}

template <Shuffle Mode> void shuffle(Meeting& meeting) {
  const Row &a = meeting.sources[0], &b = meeting.sources[1], &c = meeting.sources[2];
  for (int lane : meeting.lanes()) {
    int amount = int(b[lane] & 31), clamp = int(c[lane] & 31), segment = int(c[lane] >> 8 & 31);
    int minLane = lane & segment, maxLane = minLane | (clamp & ~segment);
    int from = std::array{lane - amount, lane + amount, lane ^ amount,
                          minLane | (amount & ~segment)}[int(Mode)];
    bool inRange = Mode == Shuffle::Up ? from >= maxLane : from <= maxLane;
    if (!inRange) from = lane;
    meeting.results[0][lane] =
        hasLane(meeting.mask, from) ? a[from] : meeting.warp.grid.garbage.next();
    meeting.results[1][lane] = inRange;
  }
}

enum class Vote { All, Any, Uniform, Ballot };

void decodeVote(Decoder& decoder) {
  decoder.result(decoder.qualifiers.type);
  decoder.source(Type::predicate());
}

template <Vote Mode> void vote(Meeting& meeting) {
  LaneMask ballot = lanesTrue(meeting.mask, meeting.sources[0]);
  bool all = ballot == meeting.mask, any = ballot != 0;
  meeting.results[0].fill(std::array<u64, 4>{all, any, all || !any, ballot}[int(Mode)]);
}

void decodeMatch(Decoder& decoder) {
  decoder.resultAndPredicate(word);
  decoder.source(decoder.qualifiers.type);
}

void matchAny(Meeting& meeting) {
  Type type = meeting.qualifiers.type;
  const Row& a = meeting.sources[0];
  for (unsigned lane : meeting.lanes()) {
    LaneMask same = lanesWhere(
        meeting.mask, [&](unsigned other) { return type.element(a[other] ^ a[lane]) == 0; });
    meeting.results[0][lane] = same;
    meeting.results[1][lane] = same == meeting.mask;
  }
}

void matchAll(Meeting& meeting) {
  matchAny(meeting);
  if (!meeting.results[1][*meeting.lanes()]) meeting.results[0].fill(0);
}

void reduce(Meeting& meeting) {
  const Qualifiers& q = meeting.qualifiers;
  Operation operation = meeting.instruction.opcode->form->operation;
  const Row& a = meeting.sources[0];
  u64 total = a[*meeting.lanes()];
  // A lone value still gets its modifiers. The float operators are min and max, so this is safe.
  LaneMask others = q.type.isFloat() ? meeting.mask : meeting.mask & (meeting.mask - 1);
  for (unsigned lane : LanesOf(others)) total = applyToElements(q, operation, total, a[lane]);
  meeting.results[0].fill(total);
}

void elect(Meeting& meeting) {
  unsigned leader = *meeting.lanes();
  meeting.results[0].fill(leader);
  for (unsigned lane : meeting.lanes()) meeting.results[1][lane] = lane == leader;
}

void decodeElect(Decoder& decoder) { decoder.resultAndPredicate(word); }

void arriveAt(VectorClock& barrier, const Meeting& meeting) {
  if (std::optional<Causality>& model = meeting.warp.grid.causality)
    for (unsigned lane : meeting.lanes()) model->arrive(meeting.warp.threadInGrid(lane), barrier);
}

void leave(const VectorClock& barrier, const Meeting& meeting) {
  if (std::optional<Causality>& model = meeting.warp.grid.causality)
    for (unsigned lane : meeting.lanes()) model->leave(meeting.warp.threadInGrid(lane), barrier);
}

void orderLanes(Meeting& meeting) {
  VectorClock barrier;
  arriveAt(barrier, meeting);
  leave(barrier, meeting);
}

void listLanes(Meeting& meeting) { meeting.results[0].fill(meeting.mask); }

void addWarpInstructions(InstructionTable& table) {
  withOrWithoutSync<decodeShuffle, shuffle<Shuffle::Up>>(table, "shfl up b32");
  withOrWithoutSync<decodeShuffle, shuffle<Shuffle::Down>>(table, "shfl down b32");
  withOrWithoutSync<decodeShuffle, shuffle<Shuffle::Butterfly>>(table, "shfl bfly b32");
  withOrWithoutSync<decodeShuffle, shuffle<Shuffle::Index>>(table, "shfl idx b32");
  withOrWithoutSync<decodeVote, vote<Vote::All>>(table, "vote all pred");
  withOrWithoutSync<decodeVote, vote<Vote::Any>>(table, "vote any pred");
  withOrWithoutSync<decodeVote, vote<Vote::Uniform>>(table, "vote uni pred");
  withOrWithoutSync<decodeVote, vote<Vote::Ballot>>(table, "vote ballot b32");
  synchronous<decodeMatch, matchAny>(table, "match any b32|b64");
  synchronous<decodeMatch, matchAll>(table, "match all b32|b64");
  synchronous<decodeUniform<1>, reduce>(table, "redux add u32|s32", integerAdd);
  synchronous<decodeUniform<1>, reduce>(table, "redux min u32|s32", integerMin);
  synchronous<decodeUniform<1>, reduce>(table, "redux max u32|s32", integerMax);
  synchronous<decodeUniform<1>, reduce>(table, "redux and b32", bitwiseAnd);
  synchronous<decodeUniform<1>, reduce>(table, "redux or b32", bitwiseOr);
  synchronous<decodeUniform<1>, reduce>(table, "redux xor b32", bitwiseXor);
  synchronous<decodeUniform<1>, reduce>(table, "redux min {abs} {NaN} f32", floatMin);
  synchronous<decodeUniform<1>, reduce>(table, "redux max {abs} {NaN} f32", floatMax);
  synchronous<decodeElect, elect>(table, "elect");
  synchronous<decodeNothing, orderLanes>(table, "bar warp");
  table.add("activemask b32", {decodeWithoutMembers<decodeUniform<0>>, waitForWhoeverComes, nullptr,
                               complete<listLanes>});
}

enum class Barrier { Sync, Arrive, Reduce };
enum class Aligned { No, Yes };

/// The sources become the barrier, the thread count (0 for all) and, in a reduction, the vote.
template <Barrier Kind> void decodeBarrier(Decoder& decoder) {
  constexpr bool reduces = Kind == Barrier::Reduce;
  if (reduces) decoder.result(decoder.qualifiers.type);
  decoder.source(word);
  if (decoder.remaining() > reduces)
    decoder.source(word);
  else
    decoder.instruction.sources.emplace_back();
  if (reduces) decoder.source(Type::predicate());
  decoder.instruction.effect = Effect::Control;
}

template <Barrier Kind, Aligned Alignment> bool meetAtBarrier(Meeting& meeting) {
  if (Alignment == Aligned::Yes && !meeting.converged)
    fault(Fault::Rule::BarrierMisuse, "threads of one warp wait at different aligned barriers");
  unsigned lane = *meeting.lanes();
  u32 barrier = meeting.sources[0][lane], threads = meeting.sources[1][lane];
  Tally own{u32(std::popcount(meeting.mask))};
  if (Kind == Barrier::Reduce)
    own.votes = std::popcount(lanesTrue(meeting.mask, meeting.sources[2]));
  if (!meeting.warp.hasArrived) arriveAt(own.clock, meeting);
  if (Kind == Barrier::Arrive) {
    meeting.warp.block.arrive(barrier, threads, own);
    return true;
  }
  std::optional<Tally> all = meeting.warp.block.await(meeting.warp, barrier, threads, own);
  meeting.warp.hasArrived = !all;
  if (!all) return false;
  leave(all->clock, meeting);
  switch (meeting.qualifiers.boolOp) {
  case BoolOp::And: meeting.results[0].fill(all->votes == all->threads); break;
  case BoolOp::Or: meeting.results[0].fill(all->votes != 0); break;
  default: meeting.results[0].fill(all->votes);
  }
  return true;
}

template <Barrier Kind> void addBarrier(InstructionTable& table, const std::string& suffixes) {
  Form aligned{decodeBarrier<Kind>, waitForWarp, nullptr, meetAtBarrier<Kind, Aligned::Yes>};
  table.add("bar {cta} " + suffixes, aligned);
  table.add("barrier {cta} aligned " + suffixes, aligned);
  table.add("barrier {cta} " + suffixes,
            {decodeBarrier<Kind>, waitForWarp, nullptr, meetAtBarrier<Kind, Aligned::No>});
}

void arriveAtCluster(Meeting& meeting) {
  Warp& warp = meeting.warp;
  VectorClock& phase = warp.block.cluster->arrived[++warp.block.clusterArrivals[warp.index] % 2];
  if (!meeting.qualifiers.relaxed)
    arriveAt(phase, meeting);
  else if (warp.grid.causality)
    for (unsigned lane : meeting.lanes())
      warp.grid.causality->arriveRelaxed(warp.threadInGrid(lane), phase);
}

bool waitForCluster(Meeting& meeting) {
  const Cluster& cluster = *meeting.warp.block.cluster;
  u32 phase = meeting.warp.block.clusterArrivals[meeting.warp.index];
  for (const Block* block : cluster.blocks)
    if (block && llvm::any_of(block->warps, [&](const Warp& other) {
          return !other.finished() && block->clusterArrivals[other.index] < phase;
        }))
      return false;
  leave(cluster.arrived[phase % 2], meeting);
  return true;
}

/// `membar` is `fence.sc`, and a `fence` that says nothing is `fence.acq_rel`.
void fence(Step& step) {
  const Qualifiers& q = step.qualifiers;
  bool isSequential = q.sequential || step.instruction.opcode->name() == "membar";
  if (std::optional<Causality>& model = step.warp.grid.causality)
    for (unsigned lane : step.lanes())
      model->fence(step.warp.threadInGrid(lane), q.scope, q.acquires || !q.releases,
                   q.releases || !q.acquires, isSequential);
}

} // namespace

void waitForWarp(Step& step) { waitFor(step, step.mask, allLanes); }

void addSynchronizationInstructions(InstructionTable& table) {
  addWarpInstructions(table);
  addBarrier<Barrier::Sync>(table, "sync");
  addBarrier<Barrier::Arrive>(table, "arrive");
  addBarrier<Barrier::Reduce>(table, "red popc u32");
  addBarrier<Barrier::Reduce>(table, "red and|or pred");

  table.add("barrier cluster arrive {release|relaxed} {aligned}",
            {decodeWithoutMembers<decodeNothing>, waitForWarp, nullptr, complete<arriveAtCluster>});
  table.add("barrier cluster wait {acquire} {aligned}",
            {decodeWithoutMembers<decodeNothing>, waitForWarp, nullptr, waitForCluster});

  for (const char* syntax :
       {"fence {sc|acq_rel|acquire|release} "
        "{mbarrier_init|sync_restrict::shared::cta|sync_restrict::shared::cluster} Scope",
        "membar cta|gl|sys"})
    table.add(syntax, {decodeNothing, fence});
  // Every access here is by the generic proxy.
  for (const char* syntax :
       {"fence proxy alias|async {global|Shared}", "membar proxy alias|async {global|Shared}"})
    table.add(syntax, {decodeNothing, [](Step&) {}});
}

} // namespace lanediff::ptx
