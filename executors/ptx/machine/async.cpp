#include "executors/ptx/machine/async.h"

#include "executors/emulation/trap.h"

namespace lanediff::ptx {

void AsyncCopies::begin(u32 thread, const Copy& copy, Random& garbage) {
  std::array<u8, 16> bytes;
  // So that a bad source faults here, and not at the wait.
  if (copy.from) copy.from->region.read(copy.from->offset, {bytes.data(), copy.sourceSize});
  garbage.fill(bytes);
  copy.to.region.write(copy.to.offset, {bytes.data(), copy.size});
  for (u64 at = 0; at < copy.size; at += 4)
    ++pendingWords[{&copy.to.region, (copy.to.offset + at) / 4}];
  constexpr size_t deepest = 1 << 12;
  if (queues[thread].copies.size() == deepest) complete(thread, queues[thread].completed + 1);
  queues[thread].copies.push_back(copy);
}

void AsyncCopies::wait(u32 thread, u64 leaving) {
  for (std::deque<u64>& ends = queues[thread].groupEnds; ends.size() > leaving; ends.pop_front())
    complete(thread, ends.front());
}

void AsyncCopies::complete(u32 thread, u64 count) {
  for (Queue& queue = queues[thread]; queue.completed < count; ++queue.completed) {
    const Copy& copy = queue.copies.front();
    std::array<u8, 16> bytes{};
    if (copy.from) copy.from->region.read(copy.from->offset, {bytes.data(), copy.sourceSize});
    copy.to.region.write(copy.to.offset, {bytes.data(), copy.size});
    for (u64 at = 0; at < copy.size; at += 4)
      if (std::pair word(&copy.to.region, (copy.to.offset + at) / 4); --pendingWords[word] == 0)
        pendingWords.erase(word);
    queue.copies.pop_front();
  }
}

bool AsyncCopies::overlaps(Location at, u64 size) const {
  for (u64 word = at.offset / 4; word * 4 < at.offset + size; ++word)
    if (pendingWords.contains({&at.region, word})) return true;
  return false;
}

void Mbarrier::settle() {
  constexpr s64 limit = 1 << 20;
  if (expected < 0 || expected >= limit || pending < 0 || pending >= limit ||
      std::abs(transactions) >= limit)
    emulation::fault(Fault::Rule::BarrierMisuse, "an mbarrier's count is out of range");
  if (pending != 0 || transactions != 0) return;
  ++phase;
  pending = expected;
}

} // namespace lanediff::ptx
