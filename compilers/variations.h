// The other ways in which users run the compiler: its options, and passes alone or in other orders.
#pragma once

#include "core/configuration.h"

namespace lanediff {

/// For most seeds it stays as it is. The options are those of the linked LLVM's major version.
/// `turn` decides which of them it may get.
Configuration varied(Configuration configuration, uint64_t seed, uint64_t turn);

/// Each lacks one of the options that `varied` adds, or one of several passes.
std::vector<Configuration> plainerThan(const Configuration& configuration);

} // namespace lanediff
