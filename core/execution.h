// What running emitted code takes besides a dispatch, and what it gives back.
#pragma once

#include "core/failure.h"

#include <set>
#include <string>
#include <vector>

namespace lanediff {

/// A kernel as the emitted code declares it.
struct KernelSignature {
  std::string name;
  /// In bytes, hidden arguments left out.
  std::vector<uint64_t> parameterSizes;
  /// If the code fixes it.
  std::optional<Dim3> cluster;
};

/// Or why the code cannot be read.
using Signatures = std::variant<std::vector<KernelSignature>, Failure>;

/// Where an emulator puts a result that the manual only bounds: on the nearest number, or on the
/// exact value's neighbour of smaller or of larger magnitude.
enum class Approximation { Nearest, Down, Up };

struct RunOptions {
  /// Decides the garbage and the order in which warps interleave.
  uint64_t seed = 0;
  /// Instructions issued, summed over warps or waves.
  uint64_t maxSteps = uint64_t{1} << 26;
  Approximation approximation = Approximation::Nearest;
  /// Whether a load sees every store before it, ordered or not. That is faster, and changes
  /// nothing where no thread reads what another has written.
  bool isCoherent = false;
  /// Whether an instruction that comes sooner than a manual allows is a fault.
  bool checksHazards = true;
};

struct Execution {
  /// Absent if the launch ran to its end. RejectedCode means that the code is certainly malformed:
  /// the vendor's assembler or loader would reject it.
  std::optional<Failure> failure;
  /// If it finished: the final contents, one entry per argument, empty for those passed by value.
  std::vector<Bytes> buffers;
  std::set<std::string> opcodes;
  /// The first few.
  std::vector<StaleRead> staleReads;
  /// Whether an instruction ran whose result the manual only bounds.
  bool approximate = false;
  /// The most stack that a thread had in use, which a driver has to be told.
  uint64_t stackBytes = 0;
};

} // namespace lanediff
