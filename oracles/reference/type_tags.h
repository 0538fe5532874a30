// Notices loads that break `!tbaa`. Libraries such as CUB do, and mostly get away with it.
#pragma once

#include "oracles/reference/storage.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Instruction.h>

namespace lanediff::reference {

class TypeTags {
public:
  void noteStore(const llvm::Instruction& store, const Storage& storage, uint64_t offset,
                 uint64_t size);
  void noteLoad(const llvm::Instruction& load, const Storage& storage, uint64_t offset);

  /// The first load of what was stored as an unrelated type.
  const llvm::Instruction* pun = nullptr;

private:
  llvm::DenseMap<std::pair<const Storage*, uint64_t>, const llvm::MDNode*> storedAs;
};

} // namespace lanediff::reference
