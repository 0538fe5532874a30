// The contents of one object in memory, with poison and unspecified bits.
#pragma once

#include "core/bytes.h"
#include "oracles/reference/layout.h"
#include "oracles/reference/splices.h"

#include <array>
#include <memory>

namespace lanediff::reference {

/// Bookkeeping is allocated for this many bytes at a time, and only where it is needed.
inline constexpr uint64_t pageSize = 256;

/// What a `Cell` says besides its bits, for one byte.
struct Shade {
  uint32_t tag = 0;
  Kind kind = Kind::Bits;
  uint8_t space = 0;
  /// The kind applies to `parts` bytes, of which this is number `part`.
  uint8_t part = 0, parts = 0;
  uint8_t unknown = 0, poison = 0;
  Loss loss = 0;

  bool operator==(const Shade&) const = default;
};

static_assert(sizeof(Shade) == 12, "there is one for each byte of a page");

/// Offsets are in bytes, and in bounds.
class Storage {
public:
  Storage() = default;
  Storage(Storage&&) = default;
  Storage& operator=(Storage&&) = default;
  /// `allowance` need only outlive the last write.
  Storage(Bytes contents, Allowance& allowance);
  static Storage uninitialized(uint64_t size, Allowance& allowance);

  /// With `splices`, floats also survive in values that are wider or narrower.
  void load(uint64_t offset, const Layout& layout, llvm::MutableArrayRef<Cell> cells,
            Splices* splices = nullptr) const;
  void store(uint64_t offset, const Layout& layout, llvm::ArrayRef<Cell> cells,
             const Splices* splices = nullptr);

  /// One cell of 1 to 8 bytes.
  Cell read(uint64_t offset, unsigned size) const;
  void write(uint64_t offset, unsigned size, const Cell& cell);

  /// Makes the bytes unspecified.
  void forget(uint64_t offset, uint64_t size, Loss loss = 0);
  /// The ranges may overlap.
  void copy(uint64_t offset, const Storage& source, uint64_t sourceOffset, uint64_t size);
  /// Frees the contents, and returns what they took to the allowance.
  void release();

  const Bytes& bytes() const { return data; }
  const Shade& shade(uint64_t offset) const {
    const auto& page = pages[offset / pageSize];
    return page ? (*page)[offset % pageSize] : blank;
  }
  /// Whether the bytes round `offset`, to the ends of its page, are known to be plain bits.
  bool isPlainPage(uint64_t offset) const { return !pages[offset / pageSize] && !blank.unknown; }

private:
  using Page = std::array<Shade, pageSize>;

  Shade& editShade(uint64_t offset);
  void setShade(uint64_t offset, const Shade& value);
  bool isPlain(uint64_t offset, uint64_t size) const;
  Cell readBits(uint64_t bitOffset, unsigned width) const;
  void writeBits(uint64_t bitOffset, unsigned width, const Cell& cell);
  Splices::Pieces piecesAt(uint64_t offset, unsigned size) const;
  void setPieces(uint64_t offset, unsigned size, const Splices::Pieces& pieces);
  bool wasWrittenAs(uint64_t offset, const Layout::Ragged& type) const;

  Bytes data;
  std::vector<std::unique_ptr<Page>> pages;
  /// The shade of the bytes that have no page.
  Shade blank;
  Allowance* allowance = nullptr;
  uint64_t taken = 0;
};

} // namespace lanediff::reference
