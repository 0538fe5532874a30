// Why a run is not a pass. Reports make text of these, and nothing reads that text back.
#pragma once

#include "core/dispatch.h"
#include "core/verdict.h"

#include <chrono>
#include <optional>
#include <variant>

namespace lanediff {

/// Where in the IR or in the emitted code something happened, as far as that is known.
struct Position {
  std::string instruction;
  /// In PTX.
  std::optional<unsigned> line;
  /// In a code object.
  std::optional<uint64_t> offset;
  std::optional<ThreadId> thread;

  bool operator==(const Position&) const = default;
};

/// Exactly these bits, where the mask is set.
struct ExpectedBits {
  uint64_t bits = 0, mask = ~uint64_t{0};

  bool operator==(const ExpectedBits&) const = default;
};

struct ExpectedFloat {
  /// Absent for any NaN.
  std::optional<uint64_t> bits;
  /// In ULPs.
  float tolerance = 0;

  bool operator==(const ExpectedFloat&) const = default;
};

/// What competing atomics allow of a value that their location held.
struct ExpectedOfAtomics {
  enum class Rule {
    /// Another output holds the same value, and has `bits` for it.
    SameAsCopy,
    /// Some serial order of the `operations` explains it, starting from `bits`.
    SerialOrder,
    InitialOrWritten,
    /// Its buffer holds the same values under every schedule, in some order. It lacks `bits`.
    Permutation,
  };

  Rule rule = Rule::InitialOrWritten;
  uint64_t bits = 0, operations = 0;

  bool operator==(const ExpectedOfAtomics&) const = default;
};

/// Any one of several floats will do.
using ExpectedValue = std::variant<ExpectedBits, std::vector<ExpectedFloat>, ExpectedOfAtomics>;

/// The first place where the buffers differ from what they must hold.
struct WrongValue {
  unsigned argument = 0;
  /// The parameter's name or number in the IR. Empty for code without IR.
  std::string buffer;
  uint64_t element = 0;
  /// The value starts at this byte of the element, and has `size` bytes.
  unsigned byte = 0, size = 0;
  std::optional<ThreadId> writer;
  ExpectedValue expected;
  uint64_t actual = 0;
  uint64_t otherElements = 0;

  bool operator==(const WrongValue&) const = default;
};

/// The running code broke a rule of the machine.
struct Fault {
  enum class Rule {
    OutOfBounds,
    Misaligned,
    UnmappedAddress,
    ReadOnlyMemory,
    WrongAddressSpace,
    UnallocatedRegister,
    /// The instruction does not take the value that it was given.
    BadOperand,
    BadJump,
    BadCall,
    BarrierMisuse,
    Deadlock,
    Trap,
    /// A GPU's driver says that the kernel failed, or died while it ran.
    DriverError,
    /// An instruction comes too soon after another, or cannot be issued with it.
    Hazard,
  };

  Rule rule = Rule::Trap;
  /// The particulars, for people.
  std::string what;
  Position position;
  /// The name of the hazard's rule.
  std::string hazard;

  bool operator==(const Fault&) const = default;
};

/// The code ran past an emulator's budget of steps, or past a GPU's time.
struct Hang {
  std::variant<uint64_t, std::chrono::duration<double>> limit;

  bool operator==(const Hang&) const = default;
};

/// The code for an atomic is weaker than the target's memory model demands.
struct WeakOrdering {
  /// The same for all that have one cause.
  std::string rule;
  /// The atomic in the IR, what its code lacks, and the instruction that this should go with.
  std::string atomic, needed, instruction;

  bool operator==(const WeakOrdering&) const = default;
};

enum class Tool { Llvm, Linker, Ptxas, Driver, Emulator };

/// How a process ended.
struct Termination {
  enum class Kind { Exit, Signal };

  Kind kind = Kind::Exit;
  int code = 1;

  /// "SIGSEGV" or "exit status 1".
  std::string name() const;

  bool operator==(const Termination&) const = default;
};

/// A tool died, or reported an error on valid input.
struct CompilerDeath {
  Tool tool = Tool::Llvm;
  /// Its own words: the assertion or the fatal error. Empty if it had none.
  std::string message;
  Termination termination;
  /// The pass that was running, if it says.
  std::string pass;
  /// The innermost frames below those that report the crash, as offsets into their pages. They
  /// hold for one build of the tool.
  std::vector<std::string> frames;
  std::string log;
};

struct CompilerHang {
  Tool tool = Tool::Llvm;
  std::chrono::duration<double> time{};
  /// Whether a campaign's end stopped it before its own limit did.
  bool isCutShort = false;
};

/// The compiler's output is malformed.
struct RejectedCode {
  Tool tool = Tool::Emulator;
  /// In that tool's words.
  std::string message;
  Position position;
  std::string log;
};

/// The kernel has undefined behaviour on its inputs.
struct Undefined {
  std::string what;
  Position position;
};

/// lanediff cannot tell whether the code is right.
struct Unsupported {
  enum class Reason {
    /// The kernel, or its launch, cannot be carried over to the target.
    Target,
    /// A plain function cannot be called from a kernel, or has no inputs on which it is defined.
    Wrapper,
    /// The reference lacks something that the kernel uses.
    Reference,
    /// The reference gave up on bits that LangRef specifies, and the kernel writes them.
    LostTrack,
    /// The LLVM under test lacks something that the kernel uses.
    Compiler,
    /// The kernel needs more than the processor has, or than a tool was allowed.
    Limit,
    Emulator,
    Gpu,
    Orderings,
    /// A GPU passes the code, and the emulator does not.
    EmulatorDisagrees,
    /// Invalid PTX is on record, and there is no ptxas to ask.
    NeedsPtxas,
    /// A process was killed from outside.
    Killed,
  };

  Reason reason = Reason::Reference;
  /// The particulars, for people.
  std::string what;
  Position position;
  /// What a tool printed, if one refused.
  std::string log;
};

using Failure = std::variant<WrongValue, Fault, Hang, WeakOrdering, CompilerDeath, CompilerHang,
                             RejectedCode, Undefined, Unsupported>;

/// Pass for none.
Verdict verdictOf(const std::optional<Failure>& failure);

/// Null if there is no failure, or one of another kind.
template <class Kind> const Kind* failureAs(const std::optional<Failure>& failure) {
  return failure ? std::get_if<Kind>(&*failure) : nullptr;
}

/// Null for the kinds that have none.
Position* positionOf(Failure& failure);

/// The thread that wrote the wrong value or broke the rule, if there is one.
std::optional<ThreadId> threadOf(const Failure& failure);

/// An emulator delivered old data, as hardware may. That alone is legal; it explains a wrong value
/// if there is one.
struct StaleRead {
  enum class Cause {
    /// The `source` is a load that has yet to deliver to that register.
    ReadBeforeWait,
    OverwriteBeforeWait,
    /// The `source` is another wave's store to LDS, which it did not wait for.
    UnpublishedStore,
    AsyncCopyPending,
    ReadOnlyCache,
    ScalarCache,
    /// From here on, the `source` is a store that the load does not see. These two are PTX's.
    NotOrdered,
    ScopeTooNarrow,
    StoreNotAwaited,
    NotWrittenBack,
    WriteBackNotAwaited,
    NotInvalidated,
  };

  Cause cause = Cause::ReadOnlyCache;
  Position position, source;
  /// The memory that was read, unless there is a `source`.
  std::string region;

  /// Whether it is the code for an atomic or a fence that is too weak.
  bool isOfOrdering() const { return cause >= Cause::NotOrdered; }

  bool operator==(const StaleRead&) const = default;
};

} // namespace lanediff
