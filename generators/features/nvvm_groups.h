// Picks NVVM intrinsics from the table of builtins.
#pragma once

#include "core/nvvm_builtins.h"
#include "generators/builder.h"

namespace lanediff::generators {

/// Those of the group that the targets have.
llvm::SmallVector<llvm::Intrinsic::ID> available(const Builder& b, nvvm::Group group);

inline llvm::Intrinsic::ID anyBuiltin(Builder& b, nvvm::Group group) {
  return b.choose.among(available(b, group));
}

template <nvvm::Group Needed> bool givenAny(const Builder& b) {
  return !available(b, Needed).empty();
}

} // namespace lanediff::generators
