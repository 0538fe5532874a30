// Holds the buffers that came back against the launch's `expect`s, which need no reference.
#pragma once

#include "oracles/comparison.h"

namespace lanediff {

/// In a buffer of floats, any NaN stands for any other. `kernel` supplies names, and may be null.
std::optional<WrongValue> firstUnexpected(llvm::ArrayRef<Bytes> buffers, const Launch& launch,
                                          const llvm::Function* kernel);

/// With no reference to tell what is written, that is taken to be what has an `expect` and what
/// has changed.
Comparison compareWithExpects(llvm::ArrayRef<Bytes> buffers, const Launch& launch);

bool hasExpect(const Argument& argument);

/// Whether each buffer has an `expect`, or is one that the kernel only reads and that is unchanged.
bool expectsCoverAll(llvm::ArrayRef<Bytes> buffers, const Launch& launch,
                     const llvm::Function& kernel);

} // namespace lanediff
