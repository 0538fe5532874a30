// The NVVM intrinsics that lanediff generates, and what each requires of processor, PTX and LLVM.
#pragma once

#include "core/target.h"

#include <llvm/IR/Module.h>

namespace lanediff::nvvm {

/// Intrinsics of one group are called alike.
enum class Group {
  Register,
  /// A register whose value no launch determines.
  Counter,
  Arithmetic,
  Conversion,
  /// Numbers of any types in, and one exact number out.
  Scalar,
  Approximation,
  /// With a member mask, and one value of each lane.
  Collective,
  Atomic,
  /// Without `.sync`, as are the votes.
  Shuffle,
  Vote,
  Copy,
  Other,
};

enum class Processors {
  All,
  /// Only those with a suffix, such as sm_120a.
  Specific,
  /// Only those before sm_70.
  BeforeVolta,
};

/// Versions are written as in `sm_80` and `+ptx70`.
struct Requirement {
  unsigned sm = 20, ptx = 30, llvm = 16;
  Processors processors = Processors::All;
  /// Unless 0, the requirement is only for the overloads whose result has elements this wide.
  unsigned onlyBits = 0;
};

struct Builtins {
  Group group;
  Requirement requirement;
  std::vector<llvm::Intrinsic::ID> ids;
};

llvm::ArrayRef<Builtins> allBuiltins();

/// False for an intrinsic that is not in the table. `bits` tells overloads apart.
bool isAvailable(llvm::Intrinsic::ID id, unsigned bits, const Target& target, unsigned llvmVersion);

/// The oldest PTX version that has all of the table's intrinsics that the module calls; 0 if it
/// calls none. The processor may itself need a newer one.
unsigned ptxVersionFor(const llvm::Module& module);

} // namespace lanediff::nvvm
