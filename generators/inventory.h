// LLVM's own lists of what IR can hold, each entry with whether kernels have it, or why not.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace lanediff::generators {

struct Construct {
  enum class Kind {
    Instruction,
    Intrinsic,
    Attribute,
    Metadata,
    ConstantExpression,
    CallingConvention,
    AddressSpace,
    BackendAttribute,
  };

  Kind kind;
  /// As IR spells it. An address space is "nvptx 3".
  std::string name;

  auto operator<=>(const Construct&) const = default;
};

llvm::StringRef nameOf(Construct::Kind kind);

struct InventoryEntry : Construct {
  bool isGenerated = false;
  /// Of one that is not. It is empty if none is on record, which a test forbids.
  llvm::StringRef reason;
};

/// Whether an entry is generated is measured, on a fixed sample that takes a few seconds to make.
std::vector<InventoryEntry> takeInventory();

/// Why it is left out, if it is. Empty if no reason is on record.
llvm::StringRef reasonToOmit(const Construct& construct);

} // namespace lanediff::generators
