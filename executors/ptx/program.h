// A PTX module, decoded and independent of any launch. It points into the text it came from.
#pragma once

#include "core/dispatch.h"
#include "executors/emulation/decoded.h"
#include "executors/emulation/trap.h"
#include "executors/ptx/qualifiers.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>

#include <deque>

namespace lanediff::ptx {

using emulation::fault;
using emulation::invalidCode;
using emulation::Trap;
using emulation::unsupported;

using AccessKind = decoded::Access::Kind;

struct Form;

/// Registers that every function has without declaring them.
enum ImplicitRegister : u32 {
  /// The local addresses of the function's .param and .local variables.
  ParamBase,
  LocalBase,
  /// The stack pointer on entry.
  EntryStack,
  /// CC.CF.
  Carry,
  /// Where results written to `_` go.
  Sink,
  FirstDeclared,
};

struct Operand {
  enum class Kind : u8 {
    /// `value`.
    Constant,
    /// Register `index`, plus `value`.
    Register,
    /// The complement of predicate register `index`.
    Negated,
    /// Register `index`, with its sign bit cleared.
    WithoutSign,
    /// Special register `index`.
    Special,
    /// The address of the program's variable `index`, plus `value`.
    Variable,
    /// In a call: the contents of the .param variable at offset `value` from ParamBase.
    Parameter,
  };

  Kind kind = Kind::Constant;
  u32 index = 0;
  /// In bits.
  u32 width = 64;
  u64 value = 0;

  bool namesRegister() const {
    return kind == Kind::Register || kind == Kind::Negated || kind == Kind::WithoutSign;
  }
};

/// One distinct mnemonic of the program.
struct Opcode {
  /// Null if the emulator lacks the instruction.
  const Form* form;
  Qualifiers qualifiers;
  u32 index;
  /// With all its dotted parts.
  llvm::StringRef mnemonic;

  llvm::StringRef name() const { return mnemonic.split('.').first; }
};

/// What the scheduler must know of an instruction.
enum class Effect : u8 {
  None,
  /// Reads memory in a way that may wait for another thread.
  Poll,
  /// Writes memory that other threads may see.
  Store,
  Atomic,
  /// May send lanes elsewhere or make them wait.
  Control,
};

struct Instruction {
  const Opcode* opcode = nullptr;
  std::optional<Operand> guard;
  /// Vectors and 128-bit registers are split into scalars of at most 64 bits.
  llvm::SmallVector<Operand, 1> results;
  llvm::SmallVector<Operand, 3> sources;
  /// Positions in the function's code.
  llvm::SmallVector<u32, 1> targets;
  /// Through its memory operands.
  llvm::SmallVector<decoded::Access, 1> accesses;
  Effect effect = Effect::None;
  /// Whether a basic block ends with it.
  bool endsBlock = false;
  /// If set, executing it ends the launch this way, and its operands are only a guess.
  std::unique_ptr<Trap> trap;
  llvm::StringRef text;
  u32 line = 0;

  Position position() const;
};

/// A variable that is not a thread's own: .global, .const, .shared, or a kernel's parameter.
struct Variable {
  /// Part of the initial contents that is an address.
  struct Relocation {
    u64 offset;
    unsigned size;
    Operand target;
    bool generic;
    /// Low bits dropped by a mask() operator.
    unsigned shift;
  };

  llvm::StringRef name;
  Space space = Space::Global;
  u64 size = 0, alignment = 1;
  bool external = false;
  /// Followed by zeros.
  Bytes contents;
  std::vector<Relocation> relocations;

  /// Whether it names the shared memory whose size the launch gives.
  bool isDynamic() const { return space == Space::Shared && external; }
};

struct Function {
  llvm::StringRef name;
  bool isKernel = false;
  /// Variables for a kernel; otherwise Parameters or Registers.
  std::vector<Operand> parameters, results;
  /// Empty for a declaration.
  std::vector<Instruction> code;
  std::optional<u32> aliasee;
  u32 registerCount = FirstDeclared;
  u64 paramBytes = 0, localBytes = 0, frameAlignment = 1;
  std::optional<Dim3> maxThreads, requiredThreads;
  std::optional<Dim3> cluster;
  /// Whether the launch must have clusters, and whether its grid counts those.
  bool needsClusters = false, gridCountsClusters = false;
};

struct Program {
  /// 90 for `.target sm_90a`.
  unsigned sm = 0;
  bool usesReservedShared = false;
  std::vector<Variable> variables;
  std::deque<Function> functions;
  llvm::StringMap<Opcode> opcodes;

  static constexpr u64 codeBase = 0x80'0000;
  static constexpr u64 addressOfFunction(u32 index) { return codeBase + u64{index} * 16; }
  /// The function with that address, aliases followed. Faults if there is none.
  const Function& functionAt(u64 address) const;
};

} // namespace lanediff::ptx
