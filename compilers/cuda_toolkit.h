// The parts of NVIDIA's toolkit that we use if they are there.
#pragma once

#include <optional>
#include <string>

namespace lanediff {

// Each is looked for beside the ptxas on PATH, then in CUDA_HOME, CUDA_PATH and /usr/local/cuda.
std::optional<std::string> findPtxas();
std::optional<std::string> findLibdevice();

} // namespace lanediff
