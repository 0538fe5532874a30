#include "core/vector_clock.h"

#include <algorithm>

namespace lanediff {

VectorClock::Chunks& VectorClock::edit(size_t size) {
  if (chunks.use_count() != 1) chunks = std::make_shared<Chunks>(chunks ? *chunks : Chunks());
  if (chunks->size() < size) chunks->resize(size);
  return *chunks;
}

void VectorClock::set(uint32_t thread, uint32_t time) {
  if ((*this)[thread] == time) return;
  std::shared_ptr<Chunk>& chunk = edit(thread / chunkSize + 1)[thread / chunkSize];
  if (chunk.use_count() != 1) chunk = std::make_shared<Chunk>(chunk ? *chunk : Chunk{});
  (*chunk)[thread % chunkSize] = time;
}

void VectorClock::join(const VectorClock& other) {
  if (!other.chunks || chunks == other.chunks) return;
  if (!chunks) {
    chunks = other.chunks;
    return;
  }
  auto covers = [](const Chunk& one, const Chunk& another) {
    return std::ranges::equal(one, another, std::greater_equal());
  };
  for (size_t index = 0; index < other.chunks->size(); ++index) {
    const std::shared_ptr<Chunk>& theirs = (*other.chunks)[index];
    const Chunk* ours = index < chunks->size() ? (*chunks)[index].get() : nullptr;
    if (!theirs || ours == theirs.get() || (ours && covers(*ours, *theirs))) continue;
    std::shared_ptr<Chunk> later = theirs;
    if (ours && !covers(*theirs, *ours)) {
      later = std::make_shared<Chunk>();
      std::ranges::transform(*ours, *theirs, later->begin(), std::ranges::max);
    }
    edit(index + 1)[index] = std::move(later);
  }
  // Clocks that have become equal are told so by their address from now on.
  if (*chunks == *other.chunks) chunks = other.chunks;
}

} // namespace lanediff
