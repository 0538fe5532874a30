// Which element of a matrix each lane's registers hold. The reference and the emulators take these
// facts from here, and each does its own arithmetic.
#pragma once

#include "core/matrix_name.h"

#include <vector>

namespace lanediff::matrix {

/// One matrix, or one of each block, spread over a wave.
struct Fragment {
  /// Of a place that holds no element.
  static constexpr uint16_t unused = UINT16_MAX;

  Number number = Number::F32;
  /// In each lane, packed from the lowest bit of its first register on.
  unsigned items = 0;
  /// An item takes so many bits, and its number starts so far into them.
  unsigned itemBits = 0, shift = 0;
  /// By lane and item. An element of A is numbered by block, row and k; of B by block, column and
  /// k; of C and D by block, row and column. Lanes may hold copies, which have to be equal.
  std::vector<uint16_t> elements;
  /// By lane: where the lane's share is read from, if it is broadcast. Otherwise empty.
  std::vector<uint8_t> sourceLanes;

  unsigned bits() const { return items * itemBits; }
  unsigned offsetOf(unsigned item) const { return item * itemBits + shift; }
  unsigned elementAt(unsigned lane, unsigned item) const { return elements[lane * items + item]; }
  unsigned sourceOf(unsigned lane) const { return sourceLanes.empty() ? lane : sourceLanes[lane]; }
};

struct Product {
  Shape shape;
  unsigned lanes, blocks = 1;
  Fragment a, b, c, d;
  bool saturates = false, usesXor = false;
  /// Of A, B and C. C loses its sign before it is negated.
  std::array<bool, 3> negates{};
  bool clearsSignOfAddend = false;
};

/// CDNA3 7.1.5.
struct Broadcast {
  unsigned cbsz = 0, abid = 0, blgp = 0;
};

/// `resultBits` is how much of D a lane has. Absent if the manual leaves the broadcast undefined.
std::optional<Product> mfma(const Name& name, unsigned resultBits, Broadcast broadcast);
/// A result of 16 bits takes one half of each register.
Product rdna3Wmma(const Name& name, unsigned lanes, bool usesHighHalves);
/// CDNA5's too.
Product rdna4Wmma(const Name& name, unsigned lanes);
Product mma(const Name& name);

/// PTX does not say where `wmma` keeps an element. Each `variant` is one way that it might.
Fragment opaqueFragment(const Name& name, Matrix matrix, unsigned variant);
Product opaqueWmma(const Name& name, unsigned variant);
/// For a `wmma.load` or `wmma.store`: the elements in a row, or a column if it is column-major.
unsigned leadingSizeOf(const Name& name);
/// How far from the start, in elements, it finds an element.
uint64_t distanceOf(const Name& name, unsigned element, uint64_t stride);

} // namespace lanediff::matrix
