#include "compilers/edges.h"

#include <span>

// The linker defines these only if something in the program is instrumented.
[[gnu::weak]] extern uint8_t firstCounter asm("__start___sancov_cntrs");
[[gnu::weak]] extern uint8_t pastCounters asm("__stop___sancov_cntrs");

namespace lanediff {

std::vector<uint32_t> takeEdges() {
  std::vector<uint32_t> edges;
  for (uint8_t& counter : std::span(&firstCounter, &pastCounters))
    if (std::exchange(counter, 0)) edges.push_back(&counter - &firstCounter);
  return edges;
}

} // namespace lanediff
