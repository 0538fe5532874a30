// For each thread of a launch, the last of its moments that something is known to come after.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace lanediff {

/// Copies share what they have in common, so that a thousand threads can each hold one.
class VectorClock {
public:
  /// 0 if nothing is known of the thread.
  uint32_t operator[](uint32_t thread) const {
    size_t index = thread / chunkSize;
    return chunks && index < chunks->size() && (*chunks)[index]
               ? (*(*chunks)[index])[thread % chunkSize]
               : 0;
  }

  void set(uint32_t thread, uint32_t time);
  /// Takes the later time for each thread.
  void join(const VectorClock& other);

private:
  static constexpr uint32_t chunkSize = 32;
  using Chunk = std::array<uint32_t, chunkSize>;
  using Chunks = std::vector<std::shared_ptr<Chunk>>;

  /// Makes the list its own, and at least so long.
  Chunks& edit(size_t size);

  std::shared_ptr<Chunks> chunks;
};

} // namespace lanediff
