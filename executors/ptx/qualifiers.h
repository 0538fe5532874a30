// The types, state spaces and modifiers that the dotted parts of a mnemonic name.
#pragma once

#include "executors/emulation/ieee.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>

namespace lanediff::ptx {

namespace ieee = emulation::ieee;

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using u128 = unsigned __int128;
using s8 = int8_t;
using s16 = int16_t;
using s32 = int32_t;
using s64 = int64_t;
using s128 = __int128;

struct Type {
  enum class Kind : u8 {
    Predicate,
    Bits,
    Unsigned,
    Signed,
    Float,
    BFloat,
    E4M3,
    E5M2,
    E2M3,
    E3M2,
    E2M1,
    UE8M0
  };

  Kind kind = Kind::Bits;
  u8 elementBits = 0;
  /// 2 for packed types such as f16x2.
  u8 elements = 1;

  /// Reads a name without its dot.
  static std::optional<Type> parse(llvm::StringRef name);
  static constexpr Type bits(unsigned width) { return {Kind::Bits, u8(width)}; }
  static constexpr Type predicate() { return {Kind::Predicate, 1}; }

  unsigned width() const { return elementBits * elements; }
  unsigned bytes() const { return width() / 8; }
  bool isSigned() const { return kind == Kind::Signed; }
  bool isFloat() const { return kind == Kind::Float || kind == Kind::BFloat; }

  ieee::Format format() const {
    if (elementBits == 16) return kind == Kind::BFloat ? ieee::bfloat16 : ieee::binary16;
    return elementBits == 32 ? ieee::binary32 : ieee::binary64;
  }

  /// The `index`th element of a register, extended to 64 bits as its signedness says.
  u64 element(u64 value, unsigned index = 0) const {
    unsigned unused = 64 - elementBits;
    u64 top = value >> (index * elementBits) << unused;
    return isSigned() ? u64(s64(top) >> unused) : top >> unused;
  }

  bool operator==(const Type&) const = default;
};

enum class Space : u8 { Generic, Global, Shared, Local, Const, Param };

/// Reads a name without its dot, with or without a `::` part.
std::optional<Space> parseSpace(llvm::StringRef name);

enum class Scope : u8 { Cta, Cluster, Gpu, Sys };

/// How two numbers compare. A comparison operator is the set of those that make it true.
enum Relation : u8 { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

/// What a video instruction does with its result and its third source.
enum class Secondary : u8 { None, Add, Min, Max };

enum class BoolOp : u8 { None, And, Or, Xor };

/// Just `a` if there is no operator.
inline bool combine(BoolOp op, bool a, bool b) {
  switch (op) {
  case BoolOp::And: return a && b;
  case BoolOp::Or: return a || b;
  case BoolOp::Xor: return a != b;
  default: return a;
  }
}

/// What a mnemonic says beyond the choice of instruction. Each instruction reads the fields that
/// its syntax admits; the others mean nothing.
struct Qualifiers {
  /// The first, the last and the last but one of the types in the mnemonic.
  Type type, source, penultimate;
  Space space = Space::Generic;
  u8 vector = 1;
  u8 relations = 0;
  BoolOp boolOp = BoolOp::None;
  Secondary secondary = Secondary::None;
  /// Of `vmad`: `.shr7` or `.shr15`.
  u8 scale = 0;
  ieee::Rounding rounding = ieee::Rounding::NearestEven;
  bool ftz = false, sat = false, satFinite = false, relu = false;
  bool propagateNaN = false, abs = false, xorSign = false;
  bool wraps = false, plusOne = false;
  bool approximate = false, carryOut = false, cacheHint = false;
  /// volatile, relaxed, acquire or release: threads may use the access to wait for each other.
  bool strong = false, isVolatile = false;
  bool relaxed = false, acquires = false, releases = false, sequential = false;
  /// An atomic without one is for the GPU, and a volatile access for the system.
  Scope scope = Scope::Gpu;
  /// `.shared::cluster`.
  bool reachesCluster = false;

  explicit Qualifiers(llvm::ArrayRef<llvm::StringRef> suffixes);
};

} // namespace lanediff::ptx
