// Emitted code as the emulators' decoders see it, in one form for both backends.
#pragma once

#include "core/failure.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

namespace lanediff::decoded {

enum class File : uint8_t {
  /// AMDGPU's, in dwords. VCC and EXEC have two.
  Scalar,
  Vector,
  Accumulator,
  Vcc,
  Exec,
  M0,
  Scc,
  Mode,
  /// A place of up to 64 bits in a PTX function's frame. Names that are never live together may
  /// share one.
  Virtual,
  /// PTX's `%tid.x` and the like.
  Special,
  /// PTX's CC.CF.
  Carry,
};

/// What AMDGPU adds to a register's number as it runs.
enum class Indexing : uint8_t {
  None,
  M0,
  /// Only in indexing mode: M0[7:0], if this operand's bit of M0[15:12] is set. That use of M0 and
  /// MODE is not listed among the reads.
  Source0,
  Source1,
  Source2,
  Destination,
};

/// Consecutive registers of one file.
struct Registers {
  File file = File::Scalar;
  uint32_t first = 0, count = 1;
  /// AMDGPU: the bits of each that are concerned.
  uint32_t bits = UINT32_MAX;
  Indexing indexing = Indexing::None;

  bool operator==(const Registers&) const = default;
};

/// `Buffer` is whatever a resource describes: global memory, or on some processors scratch.
enum class Space : uint8_t { Generic, Global, Shared, Private, Constant, Parameter, Buffer };

struct Access {
  enum class Kind : uint8_t { Load, Store, Update };

  Kind kind = Kind::Load;
  /// As the instruction names it. AMDGPU's scalar loads are of constant memory.
  Space space = Space::Generic;
  /// In bytes, for each lane. 0 if that is not known.
  uint32_t size = 0;

  bool operator==(const Access&) const = default;
};

/// `vmcnt` or `loadcnt`, `vscnt` or `storecnt`, `lgkmcnt` or `dscnt`, and `kmcnt`.
enum class Counter : uint8_t { VectorMemory, VectorStore, Lgkm, Scalar };

/// Stalls until the counter has fallen to `count`.
struct Wait {
  Counter counter;
  uint32_t count = 0;

  bool operator==(const Wait&) const = default;
};

/// Where control goes, unless a PTX guard skips the instruction.
enum class Flow : uint8_t {
  Next,
  /// To a target.
  Jump,
  /// To a target, or on.
  Branch,
  Call,
  /// To the caller, or to an address in registers.
  Indirect,
  /// The thread ends or traps.
  End,
};

struct Effects {
  /// Implicit operands and guards too. A write replaces the value in every active lane, or else
  /// the register is also among the reads. A load's destination counts as written at the load, and
  /// a PTX call's results at the call.
  llvm::SmallVector<Registers, 5> reads;
  llvm::SmallVector<Registers, 2> writes;
  /// Two for a copy, or for an instruction with two addresses.
  llvm::SmallVector<Access, 1> accesses;
  /// Those that count the instruction until it completes.
  llvm::SmallVector<Counter, 2> counters;
  llvm::SmallVector<Wait, 2> waits;
  Flow flow = Flow::Next;

  void read(const Registers& registers) { addOnce(reads, registers); }
  void write(const Registers& registers) { addOnce(writes, registers); }
  void countOn(Counter counter) { addOnce(counters, counter); }
  bool countsOn(Counter counter) const { return llvm::is_contained(counters, counter); }

private:
  static void addOnce(auto& list, const auto& item) {
    if (!llvm::is_contained(list, item)) list.push_back(item);
  }
};

/// What sort of thing an operand is, without its number or value.
struct Operand {
  enum class Kind : uint8_t { Register, Constant, Symbol, Other };

  Kind kind = Kind::Other;
  /// Of a register: its file, and its width in bits.
  File file = File::Scalar;
  uint32_t width = 0;
  bool negated = false, absolute = false, signExtended = false, isHighHalf = false;
  /// A constant is added to it.
  bool hasOffset = false;
};

/// A dotted part of a PTX mnemonic, or AMDGPU's `name`, `name:value` or `name(value)`.
struct Modifier {
  std::string name, value;
};

struct Instruction {
  /// Its text, and its line or offset.
  Position position;
  /// As written: `ld.global.u32`, `v_add_u32_e32`, or both halves of a dual instruction.
  std::string opcode;
  /// `ld`, `v_add_u32`. Empty for bytes that are no instruction.
  std::string mnemonic;
  llvm::SmallVector<Modifier, 0> modifiers;
  /// Results first. PTX's vectors are split into their elements.
  llvm::SmallVector<Operand, 4> operands;
  Effects effects;
  /// Positions in the function, as far as they are known without running it.
  llvm::SmallVector<uint32_t, 2> successors;
  /// Whether the emulator can run it. If not, its effects are LLVM's description on AMDGPU. In PTX
  /// it reads every register that it names, and writes its first operand unless that is an address.
  bool isModelled = false;

  bool has(llvm::StringRef modifier, std::optional<llvm::StringRef> value = std::nullopt) const {
    return llvm::any_of(modifiers, [&](const Modifier& own) {
      return own.name == modifier && (!value || own.value == *value);
    });
  }
};

struct Function {
  std::string name;
  /// The first is the entry. In PTX the last is the `ret` that the closing brace implies.
  std::vector<Instruction> instructions;
};

/// Those that have a body, or why the code cannot be read.
using Functions = std::variant<std::vector<Function>, Failure>;

} // namespace lanediff::decoded
