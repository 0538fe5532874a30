#include "oracles/reference/type_tags.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

/// An access tag's type, or a scalar type's parent.
const MDNode* secondOf(const MDNode* node) {
  return node && node->getNumOperands() > 1 ? dyn_cast<MDNode>(node->getOperand(1)) : nullptr;
}

bool descendsFrom(const MDNode* type, const MDNode* ancestor) {
  while (type && type != ancestor) type = secondOf(type);
  return type;
}

} // namespace

void TypeTags::noteStore(const Instruction& store, const Storage& storage, uint64_t offset,
                         uint64_t size) {
  constexpr size_t mostBytes = size_t{1} << 20;
  const MDNode* type = secondOf(store.getMetadata(LLVMContext::MD_tbaa));
  if (pun || (!type && storedAs.empty())) return;
  if (storedAs.size() > mostBytes) storedAs.clear();
  for (uint64_t at = offset; at < offset + size; ++at) storedAs[{&storage, at}] = type;
}

void TypeTags::noteLoad(const Instruction& load, const Storage& storage, uint64_t offset) {
  if (pun || storedAs.empty()) return;
  const MDNode *type = secondOf(load.getMetadata(LLVMContext::MD_tbaa)),
               *stored = storedAs.lookup({&storage, offset});
  if (type && stored && !descendsFrom(type, stored) && !descendsFrom(stored, type)) pun = &load;
}

} // namespace lanediff::reference
