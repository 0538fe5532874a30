// Up to 64 bits of one thread's value, and how far LangRef pins them down.
#pragma once

#include "oracles/reference/trap.h"

#include <cstdint>

namespace lanediff::reference {

/// The low `width` bits, for a width of 1 to 64.
constexpr uint64_t lowBits(unsigned width) { return ~uint64_t{0} >> (64 - width); }

/// A place where the reference gave up, which `Losses` knows by this number. 0 is none.
using Loss = uint16_t;

constexpr Loss firstOf(Loss a, Loss b) { return a ? a : b; }

/// What is known of a cell besides its bits. Code that ignores the kind loses precision, but is
/// never wrong, because `unknown` covers every value that the kind allows. It must pass `loss` on.
enum class Kind : uint8_t {
  Bits,
  /// `bits` is an offset into the object `tag`, as seen from address space `space`.
  Address,
  /// Some NaN of the format `tag`. If the quiet bit of `bits` is clear, it may be signalling.
  NaN,
  /// Within the numbers that `AllowedFloats` lists under `tag`.
  Choice,
  /// Some of its bytes are those of floats, which `Splices` lists under `tag`.
  Spliced,
  /// A value that a contended location held, which `AtomicOrder` knows by `tag`.
  Serial,
  /// What arriving at an mbarrier returned, which `Mbarriers` knows by `tag`.
  Arrival,
  /// Part of a pointer that holds a buffer resource, which `BufferPointer` can read.
  Resource,
  /// In memory only: written as the type `tag`, which does not fill its last byte.
  Ragged,
};

/// A scalar takes one cell per 64 bits; vectors and aggregates are flattened.
struct Cell {
  uint64_t bits = 0;
  /// The bits that are unspecified.
  uint64_t unknown = 0;
  uint32_t tag = 0;
  Kind kind : 7 = Kind::Bits;
  /// With no unknown bits, the value is poison, and `bits` is what it would have been without the
  /// flag that failed. With all bits unknown, it is poison in some legal executions, or may be.
  bool poison : 1 = false;
  uint8_t space = 0;
  /// Without one, LangRef leaves the unknown bits open. With one it says more of them than
  /// `unknown` does, and unless the kind holds that, the reference has given up on them.
  Loss loss = 0;

  static Cell unspecified(unsigned width, Loss loss = 0) {
    return {.unknown = lowBits(width), .loss = loss};
  }
  static Cell poisoned() { return {.poison = true}; }
  static Cell perhapsPoison(unsigned width, Loss loss = 0) {
    return {.unknown = lowBits(width), .poison = true, .loss = loss};
  }

  /// For a result that depends on a value with that loss, which only unknown bits can carry.
  Cell inheriting(Loss inherited) const {
    Cell cell = *this;
    if (unknown) cell.loss = firstOf(inherited, loss);
    return cell;
  }

  bool isSpecified() const { return unknown == 0 && !poison; }
  bool isPoison() const { return poison && unknown == 0; }
  bool isAddress() const { return kind == Kind::Address; }

  bool operator==(const Cell&) const = default;
};

static_assert(sizeof(Cell) == 24, "the register files should stay in the cache");

/// Stands for a value that is either `a` or `b`.
inline Cell either(const Cell& a, const Cell& b, unsigned width) {
  if (a == b) return a;
  Loss loss = firstOf(a.loss, b.loss);
  if (a.poison || b.poison) return Cell::perhapsPoison(width, loss);
  return {.bits = a.bits, .unknown = a.unknown | b.unknown | (a.bits ^ b.bits), .loss = loss};
}

/// The result of an operation on `operand`, which is not specified.
inline Cell derivedFrom(const Cell& operand, unsigned width) {
  if (operand.isPoison()) return Cell::poisoned();
  return {.unknown = lowBits(width), .poison = operand.poison, .loss = operand.loss};
}

/// The bits of a value on which the path of execution depends. `use` reads like "branch on".
inline uint64_t decisive(const Cell& cell, const char* use, Thread thread) {
  if (cell.isSpecified()) return cell.bits;
  if (cell.isPoison()) undefined(llvm::Twine(use) + " poison", thread);
  unsupported(llvm::Twine(use) + " an unspecified value", thread);
}

} // namespace lanediff::reference
