// Learns which of the generator's features run into known bugs, and has them used less.
#pragma once

#include "campaign/guidance/seeds.h"
#include "core/summary.h"

namespace lanediff::campaign {

using FeatureRecords = std::map<std::string, FeatureRecord>;

/// A kernel made of these features repeated a bug. Each takes a share of the blame that follows
/// its record so far, so over many kernels the blame gathers on the one that they have in common.
void blame(FeatureRecords& records, llvm::ArrayRef<std::string> features);

/// Never zero: a feature with one bug may have another.
Damping dampingFor(const FeatureRecords& records);

} // namespace lanediff::campaign
