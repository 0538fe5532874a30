#include "oracles/reference/interleaving/reconcile.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Tags and losses are numbered in the order in which a run came upon them.
bool agreeAt(const Expectation& one, const Expectation& other, size_t argument, uint64_t offset) {
  const Storage &ours = one.buffers[argument].contents, &theirs = other.buffers[argument].contents;
  const Shade &a = ours.shade(offset), &b = theirs.shade(offset);
  if (a.unknown != b.unknown || a.poison != b.poison || a.kind != b.kind || !a.loss != !b.loss ||
      (ours.bytes()[offset] ^ theirs.bytes()[offset]) & ~(a.unknown | a.poison))
    return false;
  if (a.kind != Kind::Choice || a.part != 0 || a.parts > ours.bytes().size() - offset) return true;
  Cell left = ours.read(offset, a.parts), right = theirs.read(offset, a.parts);
  return left.kind == right.kind &&
         (left.kind != Kind::Choice ||
          one.allowedFloats.optionsOf(left) == other.allowedFloats.optionsOf(right));
}

} // namespace

std::vector<uint64_t> sortedValuesOf(const Bytes& bytes, unsigned size) {
  std::vector<uint64_t> values(divideCeil(bytes.size(), size));
  for (auto [index, value] : enumerate(values))
    std::memcpy(&value, &bytes[index * size], std::min<size_t>(size, bytes.size() - index * size));
  sort(values);
  return values;
}

void reconcile(Expectation& first, ArrayRef<Expectation> others) {
  for (auto [argument, buffer] : enumerate(first.buffers)) {
    const Bytes& bytes = buffer.contents.bytes();
    std::vector<uint64_t> differing;
    for (uint64_t offset = 0; offset < bytes.size(); ++offset)
      if (any_of(others, [&, argument = argument](const Expectation& other) {
            return !agreeAt(first, other, argument, offset);
          }))
        differing.push_back(offset);
    if (differing.empty()) continue;

    unsigned size = buffer.history.writeGranule();
    for (const Expectation& other : others)
      size = std::min(size, other.buffers[argument].history.writeGranule());
    std::vector<uint64_t> values = sortedValuesOf(bytes, size);
    if (isFullySpecified(buffer) &&
        all_of(others, [&, argument = argument](const Expectation& other) {
          const Expectation::Buffer& theirs = other.buffers[argument];
          return isFullySpecified(theirs) &&
                 sortedValuesOf(theirs.contents.bytes(), size) == values;
        })) {
      // Places on which these few schedules agree may differ in another.
      buffer.permutedSize = size;
      buffer.permuted = bytes;
      buffer.contents.forget(0, bytes.size());
      continue;
    }
    buffer.dependsOnSchedule = true;
    for (uint64_t offset : differing) {
      uint64_t start = alignDown(offset, size);
      buffer.contents.forget(start, std::min<uint64_t>(size, bytes.size() - start));
    }
  }
}

} // namespace lanediff::reference
