// What running emitted code takes besides a dispatch, and what it gives back.
#pragma once

#include "core/bytes.h"

#include <set>
#include <string>
#include <vector>

namespace lanediff {

/// A kernel as the emitted code declares it.
struct KernelSignature {
  std::string name;
  /// In bytes, hidden arguments left out.
  std::vector<uint64_t> parameterSizes;
};

/// Where an emulator puts a result that the manual only bounds: on the nearest number, or on the
/// exact value's neighbour of smaller or of larger magnitude.
enum class Approximation { Nearest, Down, Up };

struct RunOptions {
  /// Decides the garbage and the order in which warps interleave.
  uint64_t seed = 0;
  /// Instructions issued, summed over warps or waves.
  uint64_t maxSteps = uint64_t{1} << 26;
  Approximation approximation = Approximation::Nearest;
};

struct Execution {
  enum class Ending {
    Finished,
    /// A bad access, a trap, a deadlock, or another broken rule of the machine.
    Fault,
    OutOfSteps,
    /// The code is certainly malformed: the vendor's assembler or loader would reject it.
    InvalidCode,
    /// The code may be fine, but uses something that the executor lacks.
    Unsupported,
  };

  Ending ending = Ending::Finished;
  /// Unless Finished: one line that names the cause, the instruction and the thread.
  std::string detail;
  /// If Finished: the final contents, one entry per argument, empty for those passed by value.
  std::vector<Bytes> buffers;
  std::set<std::string> opcodes;
  /// The first few places where stale data was delivered, each a line that names the instruction
  /// and the rule. That alone is legal; it explains a mismatch if there is one.
  std::vector<std::string> staleReads;
  /// Whether an instruction ran whose result the manual only bounds.
  bool approximate = false;
};

} // namespace lanediff
