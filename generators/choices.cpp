#include "generators/choices.h"

#include <llvm/Support/xxhash.h>

namespace lanediff::generators {

Choices::Choices(const Genome& genome) : random(0), given(&genome) {
  if (!genome.empty()) unread = genome.front();
  random = Random(llvm::xxh3_64bits(unread));
}

bool Choices::nextSection() {
  if (given) {
    if (record.size() >= given->size()) return false;
    unread = (*given)[record.size()];
    random = Random(llvm::xxh3_64bits(unread));
  }
  record.emplace_back();
  return true;
}

uint64_t Choices::exchange(unsigned size, uint64_t otherwise) {
  uint64_t value = otherwise;
  if (unread.size() >= size) {
    value = 0;
    std::memcpy(&value, unread.data(), size);
  }
  unread = unread.drop_front(std::min<size_t>(size, unread.size()));
  for (unsigned byte = 0; byte < size; ++byte) record.back().push_back(value >> 8 * byte);
  return value;
}

unsigned Choices::steered(unsigned bound, unsigned preferred) {
  return exchange(bound <= 0x100 ? 1 : bound <= 0x10000 ? 2 : 4, preferred) % bound;
}

} // namespace lanediff::generators
