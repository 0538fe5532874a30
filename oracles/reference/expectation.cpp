#include "oracles/reference/expectation.h"

namespace lanediff::reference {

bool isFullySpecified(const Expectation::Buffer& buffer) {
  for (uint64_t at = 0; at < buffer.contents.bytes().size(); ++at)
    if (const Shade& shade = buffer.contents.shade(at); shade.unknown || shade.poison) return false;
  return true;
}

} // namespace lanediff::reference
