// How a type is flattened into cells, and where each cell lies in memory.
#pragma once

#include "oracles/reference/cell.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/IR/DataLayout.h>

#include <vector>

namespace lanediff::reference {

struct Layout {
  /// One per cell.
  struct Field {
    uint64_t bitOffset;
    unsigned width;
    /// Counts the cells of a scalar that is wider than 64 bits, from the least significant.
    unsigned limb;
  };

  /// A scalar or vector that does not fill its last byte.
  struct Ragged {
    uint64_t offset, size;
    /// Tells types apart.
    uint32_t signature;
    size_t firstField, endField;
  };

  /// Traps on a type that is too large, or that the interpreter has no values for.
  Layout(llvm::Type* type, const llvm::DataLayout& dataLayout);

  /// Makes poison in one limb of a wide scalar cover all of its limbs.
  void spreadPoison(llvm::MutableArrayRef<Cell> cells) const;

  std::vector<Field> fields;
  std::vector<Ragged> ragged;
  /// The store size in bytes.
  uint64_t size = 0;
  bool hasPadding = false;
  bool hasWideScalars = false;

private:
  void add(llvm::Type* type, uint64_t offset, const llvm::DataLayout& dataLayout);
  void addScalar(unsigned width, uint64_t bitOffset);
};

constexpr unsigned limbsOf(unsigned width) { return (width + 63) / 64; }

/// Of AMDGPU's address spaces 7 to 9, if the module is for AMDGPU.
bool isBufferPointer(const llvm::Type* type);

/// 1 for a type that is not a vector.
unsigned elementsOf(const llvm::Type* type);

} // namespace lanediff::reference
