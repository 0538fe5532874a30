// What can be expected of a kernel, from what several schedules made of it.
#pragma once

#include "oracles/reference/expectation.h"

namespace lanediff::reference {

/// Leaves in `first` what all agree on. A buffer in which they differ is marked as a permutation,
/// or as depending on the schedule.
void reconcile(Expectation& first, llvm::ArrayRef<Expectation> others);

/// Of that size, sorted. Bytes left over at the end are one more.
std::vector<uint64_t> sortedValuesOf(const Bytes& bytes, unsigned size);

} // namespace lanediff::reference
