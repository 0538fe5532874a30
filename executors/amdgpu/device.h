// What the waves of one launch share: global memory, laid out as the HSA runtime would.
#pragma once

#include "core/execution.h"
#include "executors/amdgpu/caches.h"
#include "executors/amdgpu/types.h"
#include "executors/emulation/global_memory.h"

namespace lanediff::amdgpu {

class Wave;

class Device {
public:
  /// Traps if the kernel cannot be launched in this way.
  Device(const CodeObject& object, const Kernel& kernel, const Dispatch& dispatch,
         const RunOptions& options, Execution& execution);

  /// Sets the registers that the kernel descriptor asks for, the mode and the program counter.
  void initialize(Wave& wave) const;

  /// For an access that starts at this offset of a lane's private memory.
  void noteStackUse(u64 offset) {
    constexpr u64 widest = 16;
    if (hasDynamicStack && offset < privateSize)
      execution.stackBytes = std::max(execution.stackBytes, llvm::alignTo(offset + widest, widest));
  }

  /// Where the kernel sets scratch up: the address of the wave's, with its lanes' dwords in turn.
  u64 scratchAddressOf(const Wave& wave) const;

  const Kernel& kernel;
  const Dispatch& dispatch;
  Execution& execution;
  emulation::GlobalMemory memory;
  /// Absent where memory is coherent.
  std::optional<Caches> caches;
  Random garbage;
  ieee::Rounding approximation;
  u64 imageAddress = 0;
  /// Bytes of scratch memory for each lane.
  u64 privateSize = 0;
  /// Bytes of LDS for each workgroup. The dynamic ones follow the fixed ones, which the compiler
  /// pads to their alignment.
  const u64 sharedSize;

private:
  void checkLaunch() const;
  unsigned dimensions() const;
  std::optional<u64> hiddenArgument(llvm::StringRef kind) const;
  u64 mapKernarg();
  u64 mapPacket();
  u64 mapConstant(emulation::Region region);
  void initializeScalars(Wave& wave) const;
  void initializeTemporaries(Wave& wave) const;

  u64 kernargAddress = 0, packetAddress = 0;
  /// Otherwise the descriptor tells the runtime all that it needs.
  bool hasDynamicStack = false;
};

} // namespace lanediff::amdgpu
