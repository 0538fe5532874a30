// A linked AMDGPU code object as the HSA loader sees it: an image, and the kernels in it.
#pragma once

#include "core/bytes.h"
#include "core/processor.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/AMDHSAKernelDescriptor.h>

#include <string>
#include <vector>

namespace lanediff::amdgpu {

struct KernelArgument {
  /// The metadata's `.value_kind`.
  std::string kind;
  uint64_t offset = 0, size = 0;

  bool isHidden() const { return kind.starts_with("hidden_"); }
};

struct Kernel {
  std::string name;
  const Processor& processor;
  /// Whether it may run with ECC on, under which a 16-bit load writes its whole register.
  bool mayUseEcc = false;
  /// Whether it may run with XNACK on, under which memory instructions may be replayed.
  bool mayReplay = false;
  std::vector<KernelArgument> args;
  llvm::amdhsa::kernel_descriptor_t descriptor{};
  /// In the image.
  uint64_t descriptorOffset = 0;
  uint64_t kernargSize = 0;
  uint64_t maxWorkgroupSize = 0;

  /// Stands for any kernel that may call a function of a code object with these flags.
  static Kernel withAllRegisters(const Target& target, uint32_t elfFlags);

  const Family& family() const { return processor.family; }
  unsigned waveSize() const;
  Target target() const {
    return {Backend::AMDGPU, processor.name.str(), {}, waveSize() != family().waveSize};
  }
  /// Whether all waves of a workgroup go through the same first-level cache.
  bool sharesCacheInGroup() const;
  /// The size of a wave's vector register file, accumulation registers included.
  unsigned vectorRegisters() const;
  /// Where in that file the accumulation registers start.
  unsigned firstAccumulator() const;
};

struct CodeObject {
  /// The address of `target` is to be stored at `place`. Both are offsets in the image.
  struct Relocation {
    uint64_t place, target;
  };

  /// The segments, each at the offset that is its virtual address.
  Bytes image;
  uint64_t textStart = 0, textEnd = 0;
  uint64_t firstWritable = UINT64_MAX;
  uint64_t alignment = 1;
  std::vector<Relocation> relocations;
  std::vector<Kernel> kernels;

  /// Traps as invalid code or as unsupported.
  static CodeObject load(llvm::StringRef file);

  /// Applies the relocations to a copy of the image that lies at `address`.
  void relocate(llvm::MutableArrayRef<uint8_t> copy, uint64_t address) const;
};

} // namespace lanediff::amdgpu
