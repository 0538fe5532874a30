#include "executors/emulation/region.h"

#include "executors/emulation/trap.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>

#include <bit>

namespace lanediff::emulation {

Region::Region(std::string name, uint64_t size, Random& garbage, llvm::ArrayRef<uint8_t> contents)
    : label(std::move(name)), length(size) {
  constexpr uint64_t largest = uint64_t{1} << 30;
  if (size > largest) unsupported(label + " is larger than 1 GiB");
  contents = contents.take_front(size);
  uint64_t padded = llvm::alignTo(size, widestAccess);
  storage.reserve(padded);
  storage.assign(contents.begin(), contents.end());
  storage.resize(padded);
  garbage.fill(llvm::MutableArrayRef(storage).drop_front(contents.size()));
}

void Region::update(uint64_t offset, llvm::ArrayRef<uint8_t> in) {
  if (!holds(offset, in.size())) checkWidened("atomic update", offset, in.size());
  if (offset < firstWritable) readOnly(offset);
  for (uint64_t i = 0; i < in.size(); ++i) {
    if (storage[offset + i] == in[i]) continue;
    if (offset + i >= length) outOfBounds("atomic update", offset, in.size());
    storage[offset + i] = in[i];
    if (tracked) mark(written, offset + i, 1);
  }
}

bool Region::readStale(uint64_t offset, llvm::MutableArrayRef<uint8_t> out, Random& garbage) {
  read(offset, out);
  if (written.empty() || written.find_first_in(offset, offset + out.size()) < 0) {
    mark(readIntact, offset, out.size());
    return false;
  }
  for (uint64_t i = 0; i < out.size(); ++i) {
    if (written[offset + i])
      out[i] ^= 1 + garbage.below(255); // Never the right value by luck.
    else
      mark(readIntact, offset + i, 1);
  }
  return true;
}

Bytes Region::takeContents() {
  storage.resize(std::exchange(length, 0));
  return std::exchange(storage, {});
}

void Region::checkWidened(const char* access, uint64_t offset, uint64_t count) const {
  uint64_t blockSize = std::bit_ceil(count);
  uint64_t block = offset & ~(blockSize - 1);
  if (blockSize > widestAccess || block >= length || offset + count > block + blockSize)
    outOfBounds(access, offset, count);
}

void Region::outOfBounds(const char* access, uint64_t offset, uint64_t count) const {
  fault(Fault::Rule::OutOfBounds,
        llvm::formatv("out-of-bounds {0} of {1} bytes at offset {2} of {3}, which has {4} bytes",
                      access, count, int64_t(offset), label, length));
}

void Region::readOnly(uint64_t offset) const {
  fault(Fault::Rule::ReadOnlyMemory,
        llvm::formatv("write to read-only memory at offset {0} of {1}", offset, label));
}

void Region::mark(llvm::BitVector& set, uint64_t offset, uint64_t count) const {
  if (set.empty()) set.resize(storage.size());
  set.set(offset, offset + count);
}

} // namespace lanediff::emulation
