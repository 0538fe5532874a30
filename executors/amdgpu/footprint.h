// The registers and the memory that one run of an instruction touches.
#pragma once

#include "executors/amdgpu/wave.h"

namespace lanediff::amdgpu {

/// All of a wave's registers in one numbering: the scalar file, SCC, MODE, then the vector file.
inline constexpr unsigned sccPlace = scalarFileSize, modePlace = sccPlace + 1,
                          firstVectorPlace = modePlace + 1;

using Places = llvm::SmallVector<unsigned, 8>;

/// With M0 added where it applies.
Places placesOf(llvm::ArrayRef<decoded::Registers> list, Wave& wave);
/// Those that an operand names, as it is printed.
Places placesOf(llvm::StringRef operand, Wave& wave);
u32 valueAt(unsigned place, unsigned lane, Wave& wave);

/// A vector instruction, or half of a dual one.
struct Part {
  Places reads, writes;
  /// Read from another lane.
  Places moved;
};

llvm::SmallVector<Part, 2> partsOf(const decoded::Instruction& instruction, Wave& wave,
                                   bool movesLanes);

/// What a memory instruction moves between one register and memory. An atomic is one in all.
struct Transfer {
  unsigned lane;
  emulation::Location at;
  unsigned size;
  Places address, data, results;
};

/// Call it before the instruction runs. A scalar load is given as the work of `scalarLane`.
std::vector<Transfer> transfersOf(const decoded::Instruction& instruction, Wave& wave,
                                  unsigned scalarLane);

} // namespace lanediff::amdgpu
