// Moves a lane's data between bytes in memory order and the registers that hold its elements.
#pragma once

#include "executors/ptx/machine/step.h"

namespace lanediff::ptx {

/// The widest access, and room to copy whole registers at its end.
struct Data {
  std::array<u8, 32 + sizeof(u64)> bytes{};

  u64 get(unsigned offset) const {
    u64 value = 0;
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
  }
  /// Overwrites what follows the element too, so fill from the lowest offset up.
  void set(unsigned offset, u64 value) { std::memcpy(&bytes[offset], &value, sizeof value); }
  llvm::MutableArrayRef<u8> first(unsigned size) { return {bytes.data(), size}; }
};

/// In bytes.
inline unsigned accessSize(const Qualifiers& qualifiers) {
  return qualifiers.type.bytes() * qualifiers.vector;
}

/// `count` sources that make up `size` bytes.
class SourceElements {
public:
  SourceElements(Step& step, size_t first, size_t count, unsigned size)
      : count(count), stride(size / count) {
    for (size_t i = 0; i < count; ++i) rows[i] = &step.source(first + i);
  }

  Data pack(unsigned lane) const {
    Data data;
    for (unsigned i = 0; i < count; ++i) data.set(i * stride, (*rows[i])[lane]);
    return data;
  }

private:
  std::array<const Row*, Step::maxSources> rows;
  unsigned count, stride;
};

/// All results, which make up `size` bytes.
class ResultElements {
public:
  ResultElements(Step& step, unsigned size)
      : count(step.instruction.results.size()), stride(count ? size / count : 0),
        type{step.qualifiers.type.kind, u8(stride * 8)} {
    for (size_t i = 0; i < count; ++i) rows[i] = &step.result(i);
  }

  void unpack(unsigned lane, const Data& data) const {
    for (unsigned i = 0; i < count; ++i) (*rows[i])[lane] = type.element(data.get(i * stride));
  }

private:
  std::array<Row*, Step::maxSources> rows;
  unsigned count, stride;
  Type type;
};

} // namespace lanediff::ptx
