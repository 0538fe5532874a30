#include "oracles/reference/history.h"

#include <bit>

using namespace llvm;

namespace lanediff::reference {

History::History(uint64_t size, Allowance& allowance)
    : pages(divideCeil(size, pageSize)), allowance(&allowance) {}

void History::release() {
  if (allowance) allowance->giveBack(taken);
  *this = History();
}

bool History::Visitors::precede(Access access, Thread thread, const Moment& now) const {
  // AtomicOrder last for a whole phase, so only the block's barriers order atomics.
  Thread spread = ((first - now.firstThreadOfBlock) ^ thread) | (second ^ thread);
  return epoch < now.phase ||
         (access.atomicSize == 0 && epoch < now.group.epoch && spread < now.group.size);
}

std::optional<Collision> History::Visitors::collide(Access access, Thread thread,
                                                    const Moment& now) const {
  if (epoch < now.firstEpochOfBlock) return Collision{access, first, Scope::Device};
  if (precede(access, thread, now)) return std::nullopt;
  std::optional<Collision> farthest;
  for (Thread other : {Thread(first - now.firstThreadOfBlock), Thread(second)}) {
    uint32_t global = now.firstThreadOfBlock + other;
    if ((other ^ thread) >= now.waveSize) return Collision{access, global, Scope::Block};
    if (other != thread) farthest = Collision{access, global, Scope::Wave};
  }
  return farthest;
}

void History::Visitors::add(Access access, Thread thread, const Moment& now) {
  // An earlier block's access is ordered before nothing that follows, so it stays.
  if (epoch != 0 && epoch < now.firstEpochOfBlock) return;
  if (precede(access, thread, now)) {
    *this = {now.epoch, now.firstThreadOfBlock + thread, thread};
    return;
  }
  Thread firstInBlock = first - now.firstThreadOfBlock;
  if ((thread ^ firstInBlock) > (second ^ firstInBlock)) second = thread;
  epoch = now.epoch;
}

History::Track& History::trackFor(Page& page, Access access, unsigned granuleShift) {
  auto found = find_if(page, [&](const Track& track) { return track.access == access; });
  if (found != page.end() && found->granuleShift <= granuleShift) return *found;

  size_t count = pageSize >> granuleShift;
  uint64_t growth = (count - (found == page.end() ? 0 : found->granules.size())) * sizeof(Visitors);
  allowance->take(growth);
  taken += growth;
  Track finer{access, uint8_t(granuleShift), std::vector<Visitors>(count)};
  if (found == page.end()) return page.emplace_back(std::move(finer));
  for (size_t index = 0; index < count; ++index)
    finer.granules[index] = found->granules[index >> (found->granuleShift - granuleShift)];
  return *found = std::move(finer);
}

void History::record(uint64_t offset, uint64_t size, Access access, Thread thread,
                     const Moment& now, function_ref<void(const Collision&)> onCollision) {
  for (uint64_t at = offset; at < offset + size;) {
    Page& page = pages[at / pageSize];
    uint64_t begin = at % pageSize, end = std::min(pageSize, begin + (offset + size - at));
    at += end - begin;

    for (const Track& track : page) {
      if (!access.writes() && !track.access.writes()) continue;
      bool invariant = access.effect == Access::Effect::InvariantRead ||
                       track.access.effect == Access::Effect::InvariantRead;
      unsigned shift = track.granuleShift;
      for (uint64_t index = begin >> shift; index <= (end - 1) >> shift; ++index) {
        const Visitors& earlier = track.granules[index];
        if (earlier.epoch == 0) continue;
        if (invariant)
          onCollision({track.access, earlier.first, Scope::Device});
        else if (std::optional<Collision> collision = earlier.collide(track.access, thread, now))
          onCollision(*collision);
      }
    }

    Track& own = trackFor(page, access, std::countr_zero(begin | end));
    for (uint64_t index = begin >> own.granuleShift; index < end >> own.granuleShift; ++index)
      own.granules[index].add(access, thread, now);
  }
}

std::bitset<pageSize> History::written(uint64_t offset) const {
  std::bitset<pageSize> bytes;
  for (const Track& track : pages[offset / pageSize])
    if (track.access.writes()) {
      size_t size = size_t{1} << track.granuleShift;
      std::bitset<pageSize> granule = ~std::bitset<pageSize>() >> (pageSize - size);
      if (all_of(track.granules, [](const Visitors& visitors) { return visitors.epoch != 0; }))
        return bytes.set();
      for (auto [index, visitors] : enumerate(track.granules))
        if (visitors.epoch != 0) bytes |= granule << index * size;
    }
  return bytes;
}

unsigned History::writeGranule() const {
  uint8_t shift = 3;
  for (const Page& page : pages)
    for (const Track& track : page)
      if (track.access.writes()) shift = std::min(shift, track.granuleShift);
  return 1U << shift;
}

std::optional<uint32_t> History::writer(uint64_t offset) const {
  Visitors last;
  for (const Track& track : pages[offset / pageSize]) {
    const Visitors& visitors = track.granules[offset % pageSize >> track.granuleShift];
    if (track.access.writes() && visitors.epoch > last.epoch) last = visitors;
  }
  if (last.epoch == 0) return std::nullopt;
  return uint32_t(last.first);
}

std::optional<uint32_t> History::reader(uint64_t offset) const {
  for (const Track& track : pages[offset / pageSize]) {
    const Visitors& visitors = track.granules[offset % pageSize >> track.granuleShift];
    bool reads = !track.access.writes() || track.access.atomicSize != 0;
    if (reads && visitors.epoch != 0) return uint32_t(visitors.first);
  }
  return std::nullopt;
}

} // namespace lanediff::reference
