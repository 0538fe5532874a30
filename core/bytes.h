// Raw little-endian memory contents.
#pragma once

#include <cstdint>
#include <vector>

namespace lanediff {

using Bytes = std::vector<uint8_t>;

} // namespace lanediff
