#include "oracles/reference/interleaving/race_detector.h"

using namespace llvm;

namespace lanediff::reference {

void RaceDetector::check(const Object& object, const Place& place, const Request& request,
                         uint32_t thread) {
  const Access& access = request.access;
  bool isVolatile = request.isVolatile && access.atomicSize == 0;
  bool isAtomic = access.atomicSize != 0 || isVolatile;
  Kind kind = access.writes()                                  ? (isAtomic ? AtomicWrite : Write)
              : isAtomic                                       ? AtomicRead
              : access.effect == Access::Effect::InvariantRead ? InvariantRead
                                                               : Read;
  plainWrites += kind == Write;
  uint64_t end = place.offset + request.size;
  for (uint64_t start = alignDown(place.offset, wordSize); start < end; start += wordSize) {
    std::unique_ptr<Word>& word = words[{&place.storage, start}];
    if (!word) {
      allowance.take(2 * sizeof(Word));
      word = std::make_unique<Word>();
    }
    uint64_t first = std::max(start, place.offset);
    auto bytes =
        uint8_t((1U << std::min<uint64_t>(end - start, wordSize)) - (1U << (first - start)));
    Visitor visitor{thread, bytes, uint8_t(isVolatile ? request.size : access.atomicSize),
                    isVolatile ? Scope::Device : access.scope, isVolatile};
    if (isAtomic)
      word->areAtomicsAlike &=
          visitor.scope == Scope::Device &&
          std::exchange(word->atomicSize, visitor.atomicSize).value_or(visitor.atomicSize) ==
              visitor.atomicSize;
    checkWord(*word, {object, first, kind, visitor});
    // All that came before is now ordered before a plain write, which stands for it.
    if (kind == Write && bytes == lowBits(wordSize))
      for (Visits& visits : word->visits) visits.clear();
    word->visits[kind][std::bit_cast<uint64_t>(visitor)] = order.now(thread).time;
  }
}

void RaceDetector::checkWord(Word& word, const Visit& visit) const {
  auto writes = [](Kind kind) { return kind == Write || kind == AtomicWrite; };
  for (Kind kind : {Write, AtomicWrite, Read, AtomicRead, InvariantRead}) {
    if ((!writes(kind) && !writes(visit.kind)) ||
        (kind >= AtomicRead && visit.kind >= AtomicRead && word.areAtomicsAlike))
      continue;
    for (auto [bits, time] : word.visits[kind])
      if (auto earlier = std::bit_cast<Visitor>(bits); earlier.bytes & visit.visitor.bytes)
        checkPair(visit, kind, earlier, time);
  }
}

void RaceDetector::checkPair(const Visit& visit, Kind kind, Visitor earlier, uint32_t time) const {
  const Visitor& own = visit.visitor;
  Thread inBlock = own.thread % dispatch.block.volume();
  auto where = [&] {
    return formatv("at offset {0} of {1}, which {2} {3}", visit.offset, nameOf(visit.object),
                   dispatch.thread(earlier.thread).name(),
                   kind == Write || kind == AtomicWrite ? "writes" : "reads")
        .str();
  };
  if (kind == InvariantRead || visit.kind == InvariantRead)
    undefined("write to memory that is loaded as invariant " + where(), inBlock);
  if (earlier.thread == own.thread) return;

  bool areAtomic = kind >= AtomicRead && visit.kind >= AtomicRead;
  bool areInScope =
      areAtomic && order.distance(own.thread, earlier.thread) <= std::min(own.scope, earlier.scope);
  if (areInScope && own.atomicSize == earlier.atomicSize) return;
  if (order.precedes({earlier.thread, time}, own.thread, sideOf(visit.object))) {
    // LLVM takes a fence or a barrier to leave the memory behind a noalias argument alone.
    if (visit.object.exclusive) unsupported("threads share noalias memory " + where(), inBlock);
    return;
  }
  if (areInScope) unsupported("competing atomics of different sizes " + where(), inBlock);
  if (const char* how = own.isVolatile || earlier.isVolatile ? "volatility" : doubt)
    unsupported(Twine(how) + " may or may not order the access " + where(), inBlock);
  undefined(describeRace(areAtomic) + where(), inBlock);
}

} // namespace lanediff::reference
