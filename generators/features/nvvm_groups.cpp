#include "generators/features/nvvm_groups.h"

using namespace llvm;

namespace lanediff::generators {

SmallVector<Intrinsic::ID> available(const Builder& b, nvvm::Group group) {
  SmallVector<Intrinsic::ID> ids;
  for (const nvvm::Builtins& row : nvvm::allBuiltins())
    if (row.group == group && row.requirement.onlyBits == 0 && b.support.has(row.ids.front()))
      append_range(ids, row.ids);
  return ids;
}

} // namespace lanediff::generators
