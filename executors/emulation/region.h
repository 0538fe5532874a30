// One named, bounds-checked piece of device memory: a buffer, a variable, a stack.
#pragma once

#include "core/bytes.h"
#include "core/random.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/BitVector.h>

#include <string>

namespace lanediff::emulation {

/// Offsets count from a start that is taken to be aligned for every access. Checking the alignment
/// that an instruction demands is the emulator's job. A bad access throws a Fault trap.
class Region {
public:
  /// No instruction moves more bytes for one lane.
  static constexpr uint64_t widestAccess = 64;

  /// Holds `contents`, cut to `size` or followed by garbage. Fault messages use `name` as a noun:
  /// "argument 2", "shared memory".
  Region(std::string name, uint64_t size, Random& garbage, llvm::ArrayRef<uint8_t> contents = {});

  const std::string& name() const { return label; }
  uint64_t size() const { return length; }
  /// For loaders: bypasses protection and tracking.
  llvm::MutableArrayRef<uint8_t> bytes() { return {storage.data(), length}; }
  /// Makes the first `count` bytes read-only; by default, all.
  void protect(uint64_t count = UINT64_MAX) { firstWritable = count; }
  /// From now on, remembers which bytes are written.
  void trackWrites() { tracked = true; }

  /// May overrun inside a naturally aligned block that holds a valid byte. The excess is garbage.
  void read(uint64_t offset, llvm::MutableArrayRef<uint8_t> out) const {
    if (!holds(offset, out.size())) checkWidened("read", offset, out.size());
    std::memcpy(out.data(), &storage[offset], out.size());
  }

  void write(uint64_t offset, llvm::ArrayRef<uint8_t> in) {
    if (!holds(offset, in.size())) outOfBounds("write", offset, in.size());
    if (offset < firstWritable) readOnly(offset);
    std::memcpy(&storage[offset], in.data(), in.size());
    if (tracked) mark(written, offset, in.size());
  }

  /// The write of an atomic read-modify-write, whose read is a plain `read`. Narrow atomics are
  /// lowered to ones on the enclosing word, so it may overrun if it leaves the excess as it is,
  /// and only the bytes that change count as written.
  void update(uint64_t offset, llvm::ArrayRef<uint8_t> in);

  /// A read through a cache that writes do not reach: bytes written so far come back as garbage.
  /// Returns whether there were any.
  bool readStale(uint64_t offset, llvm::MutableArrayRef<uint8_t> out, Random& garbage);
  /// Whether a byte was written after `readStale` had delivered it intact.
  bool writtenAfterStaleRead() const { return readIntact.anyCommon(written); }
  /// Counts all that an earlier run wrote to its copy of this region as written already.
  void inheritWrites(const Region& earlier) { written = earlier.written; }

  /// Leaves the region empty.
  Bytes takeContents();

private:
  bool holds(uint64_t offset, uint64_t count) const {
    return offset <= length && count <= length - offset;
  }
  void checkWidened(const char* access, uint64_t offset, uint64_t count) const;
  [[noreturn]] void outOfBounds(const char* access, uint64_t offset, uint64_t count) const;
  [[noreturn]] void readOnly(uint64_t offset) const;
  void mark(llvm::BitVector& set, uint64_t offset, uint64_t count) const;

  std::string label;
  uint64_t length;
  /// Padded with garbage that stays the same, or a widened compare-and-swap would never succeed.
  Bytes storage;
  uint64_t firstWritable = 0;
  bool tracked = false;
  /// One bit a byte, or empty while none is set.
  llvm::BitVector written, readIntact;
};

} // namespace lanediff::emulation
