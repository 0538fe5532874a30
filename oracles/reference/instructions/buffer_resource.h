// Buffer resources, and the pointers of address spaces 7 to 9 that hold one (AMDGPUUsage, "Address
// Spaces"). They are not integral, so their bits count as unspecified.
#pragma once

#include "core/processor.h"
#include "oracles/reference/machine.h"

namespace lanediff::reference {

struct BufferPointer {
  /// A flat address.
  Cell base;
  uint64_t records = 0;
  uint32_t flags = 0;
  uint16_t stride = 0;
  /// Those that a resource alone lacks are zero.
  uint32_t offset = 0, index = 0;

  /// Absent if it may be poison. Traps if it was not made by `llvm.amdgcn.make.buffer.rsrc`.
  static std::optional<BufferPointer> read(const Frame& frame, const Slot& slot, Thread thread);
  /// For an access through it, which poison makes undefined.
  static BufferPointer decisive(const Frame& frame, const Slot& slot, Thread thread);
  static void write(const std::optional<BufferPointer>& pointer, const Frame& frame,
                    const Slot& slot, const Layout& layout, Thread thread);
};

struct BufferAccess {
  /// Of a `struct` access.
  std::optional<uint32_t> index;
  uint32_t offset = 0, scalarOffset = 0;
  uint64_t size = 0;
};

struct BufferPlace {
  Cell address;
  /// What lies past these reads as zero, and is not written.
  uint64_t bytesInRange;
};

/// Traps where the manuals differ or are silent, such as on bounds that cut a dword in two, or that
/// only the scalar offset passes.
BufferPlace locate(const BufferPointer& resource, const BufferAccess& access, const Family& family,
                   Thread thread);

} // namespace lanediff::reference
