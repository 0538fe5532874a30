// A copy of all that this process can write, but for its stack, to go back to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lanediff::process::resident {

/// It has to lie on the stack, or it would restore itself.
class MemoryImage {
public:
  /// Fails for a process that has threads, or too much to copy, as under a sanitizer.
  bool take();
  /// What has been mapped since then stays, though nothing points to it any more.
  void restore() const;

private:
  struct Region {
    char* start;
    size_t size;
    /// The rest is zero, as is most of the heap.
    size_t copied;
  };

  bool findRegions();

  std::array<Region, 2048> regions;
  size_t regionCount = 0;
  char *copy = nullptr, *heapEnd = nullptr;
};

} // namespace lanediff::process::resident
