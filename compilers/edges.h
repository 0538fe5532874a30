// Edge coverage of a statically linked LLVM that was built with -fsanitize=fuzzer-no-link.
#pragma once

#include <cstdint>
#include <vector>

namespace lanediff {

/// The numbers of the edges that this process has taken since the last call. None in a stock build.
std::vector<uint32_t> takeEdges();

} // namespace lanediff
