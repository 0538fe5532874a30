// The sizes past which input is refused.
#pragma once

#include <cstdint>

namespace lanediff::limits {

inline constexpr uint64_t mebibyte = uint64_t{1} << 20;
inline constexpr uint64_t fileBytes = 64 * mebibyte;
inline constexpr uint64_t bufferBytes = 256 * mebibyte;
/// More than any processor has.
inline constexpr uint64_t sharedBytes = mebibyte;
inline constexpr uint64_t threads = uint64_t{1} << 20;
inline constexpr unsigned headerDepth = 8;
inline constexpr uint64_t defaultSteps = uint64_t{1} << 28;
/// What both vendors' hardware allows.
inline constexpr uint64_t blockThreads = 1024;
/// What an H100 allows. CUDA promises half as many.
inline constexpr uint64_t clusterBlocks = 16;

} // namespace lanediff::limits
