// Follows AMDGPUUsage: "Kernel Dispatch" and "Initial Kernel Execution State".
#include "executors/amdgpu/device.h"

#include "executors/amdgpu/resource.h"
#include "executors/amdgpu/wave.h"
#include "executors/emulation/approximation.h"

#include <llvm/ADT/StringSwitch.h>

namespace lanediff::amdgpu {
namespace {

using namespace llvm::amdhsa;
using emulation::Region;

/// What a kernel with recursion, indirect calls or dynamic allocas gets on top of its fixed frame.
constexpr u64 dynamicStackSize = 16 << 10;
constexpr u64 largestPrivateSize = 128 << 10;
constexpr u64 largestWorkgroup = 1024;
/// Of all waves' scratch memory. A wave's offset carries into its upper half.
constexpr u64 scratchAddress = 0x7abc'ffff'f000;

/// hsa_kernel_dispatch_packet_t.
struct DispatchPacket {
  u16 header, dimensions;
  std::array<u16, 4> workgroupSize;
  std::array<u32, 3> gridSize;
  u32 privateSegmentSize, groupSegmentSize;
  u64 kernelObject, kernargAddress, reserved, completionSignal;
};
static_assert(sizeof(DispatchPacket) == 64);

template <class T> llvm::ArrayRef<u8> bytesOf(const T& value) {
  return {reinterpret_cast<const u8*>(&value), sizeof value};
}

Mode initialMode(u32 rsrc1, const Family& family) {
  // The round and denormal fields lie side by side, in the same order as in MODE.
  Mode mode{(rsrc1 >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT) & 0xff};
  if (!family.hasIeeeMode) return {mode.bits | Mode::dx10ClampBit};
  if (rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP) mode.bits |= Mode::dx10ClampBit;
  if (rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE) mode.bits |= Mode::ieeeBit;
  return mode;
}

/// The end of the LDS that comes before the argument's: the fixed, the dynamic, and that of the
/// arguments before it. It is aligned if there are any.
u64 sharedEnd(const Kernel& kernel, const Dispatch& dispatch, size_t argument) {
  u64 end = u64{kernel.descriptor.group_segment_fixed_size} + dispatch.sharedBytes;
  for (auto [index, one] : llvm::enumerate(dispatch.args)) {
    if (one.passing != Passing::Shared || index > argument) continue;
    end = llvm::alignTo(end, sharedParameterAlignment) + (index < argument ? one.bytes.size() : 0);
  }
  return end;
}

} // namespace

Device::Device(const CodeObject& object, const Kernel& kernel, const Dispatch& dispatch,
               const RunOptions& options, Execution& execution)
    : kernel(kernel), dispatch(dispatch), execution(execution), memory(dispatch, options.seed),
      garbage(options.seed, /*index=*/2),
      approximation(emulation::roundingFor(options.approximation)),
      sharedSize(sharedEnd(kernel, dispatch, dispatch.args.size())) {
  const kernel_descriptor_t& descriptor = kernel.descriptor;
  if (descriptor.compute_pgm_rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT) {
    privateSize = llvm::alignTo(descriptor.private_segment_fixed_size, 4);
    hasDynamicStack = descriptor.kernel_code_properties & KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK;
    if (hasDynamicStack) privateSize += dynamicStackSize;
  }
  checkLaunch();
  if (!options.isCoherent && Caches::canFollow(kernel)) caches.emplace(kernel, execution);

  Region image("the code object", object.image.size(), garbage, object.image);
  image.protect(object.firstWritable);
  imageAddress = memory.map(std::move(image), object.alignment);
  object.relocate(memory.locate(imageAddress).region.bytes(), imageAddress);
  kernargAddress = mapKernarg();
  packetAddress = mapPacket();
}

void Device::checkLaunch() const {
  const kernel_descriptor_t& descriptor = kernel.descriptor;
  if (kernel.waveSize() != kernel.target().waveSize() ||
      (kernel.target().isWave64 && !kernel.target().hasTwoWaveSizes()))
    unsupported("this wave size on " + kernel.processor.name);
  if (descriptor.compute_pgm_rsrc1 & COMPUTE_PGM_RSRC1_GFX9_PLUS_FP16_OVFL)
    unsupported("the FP16_OVFL mode");
  if (dispatch.cluster) unsupported("clusters of workgroups");
  if (privateSize > largestPrivateSize) unsupported("over 128 KiB of private memory a thread");

  if (sharedSize > kernel.processor.ldsBytes)
    emulation::pastLimit(llvm::formatv("the launch needs {0} bytes of LDS, and {1} has {2}",
                                       sharedSize, kernel.processor.name,
                                       kernel.processor.ldsBytes));
  u64 limit = std::min(kernel.maxWorkgroupSize, largestWorkgroup);
  if (dispatch.block.volume() == 0 || dispatch.block.volume() > limit)
    unsupported(llvm::formatv("a block of {0} threads, for a kernel that takes 1 to {1}",
                              dispatch.block.volume(), limit));
}

unsigned Device::dimensions() const {
  if (dispatch.grid.z > 1 || dispatch.block.z > 1) return 3;
  return dispatch.grid.y > 1 || dispatch.block.y > 1 ? 2 : 1;
}

/// The runtime's own services, such as the heap and host calls, stay garbage.
std::optional<u64> Device::hiddenArgument(llvm::StringRef kind) const {
  return llvm::StringSwitch<std::optional<u64>>(kind)
      .Case("hidden_block_count_x", dispatch.grid.x)
      .Case("hidden_block_count_y", dispatch.grid.y)
      .Case("hidden_block_count_z", dispatch.grid.z)
      .Case("hidden_group_size_x", dispatch.block.x)
      .Case("hidden_group_size_y", dispatch.block.y)
      .Case("hidden_group_size_z", dispatch.block.z)
      .StartsWith("hidden_remainder_", 0)
      .StartsWith("hidden_global_offset_", 0)
      .Case("hidden_grid_dims", dimensions())
      .Case("hidden_dynamic_lds_size", dispatch.sharedBytes)
      .Case("hidden_shared_base", sharedAperture >> 32)
      .Case("hidden_private_base", privateAperture >> 32)
      .Default(std::nullopt);
}

u64 Device::mapKernarg() {
  size_t declared = llvm::count_if(kernel.args, [](auto& arg) { return !arg.isHidden(); });
  if (declared != dispatch.args.size())
    unsupported(llvm::formatv("a launch with {0} arguments, for a kernel that takes {1}",
                              dispatch.args.size(), declared));

  // The runtime allocates in units of 16 bytes, and the compiler's widened loads count on it.
  Region kernarg("the kernarg segment", llvm::alignTo(kernel.kernargSize, 16), garbage);
  size_t next = 0;
  for (const KernelArgument& arg : kernel.args) {
    llvm::MutableArrayRef<u8> place = kernarg.bytes().slice(arg.offset, arg.size);
    if (arg.kind == "dynamic_shared_pointer" && dispatch.args[next].passing != Passing::Shared)
      unsupported("a kernel argument that points to LDS");
    if (arg.kind == "dynamic_shared_pointer") {
      memory.writeParameter(next, place, sharedEnd(kernel, dispatch, next));
      ++next;
    } else if (!arg.isHidden())
      memory.writeParameter(next++, place);
    else if (std::optional<u64> value = hiddenArgument(arg.kind))
      llvm::copy(bytesOf(*value).take_front(place.size()), place.begin());
  }
  return mapConstant(std::move(kernarg));
}

u64 Device::mapPacket() {
  constexpr u16 kernelDispatchType = 2;
  Dim3 grid = dispatch.grid, block = dispatch.block;
  DispatchPacket packet{.header = kernelDispatchType,
                        .dimensions = u16(dimensions()),
                        .workgroupSize = {u16(block.x), u16(block.y), u16(block.z)},
                        .gridSize = {grid.x * block.x, grid.y * block.y, grid.z * block.z},
                        .privateSegmentSize = u32(privateSize),
                        .groupSegmentSize = u32(sharedSize),
                        .kernelObject = imageAddress + kernel.descriptorOffset,
                        .kernargAddress = kernargAddress};
  return mapConstant({"the dispatch packet", sizeof packet, garbage, bytesOf(packet)});
}

u64 Device::mapConstant(Region region) {
  region.protect();
  return memory.map(std::move(region));
}

void Device::initialize(Wave& wave) const {
  const kernel_descriptor_t& descriptor = kernel.descriptor;
  wave.pc = kernel.descriptorOffset + descriptor.kernel_code_entry_byte_offset;
  // Firmware that preloads arguments skips the prologue that would load them.
  if ((descriptor.kernarg_preload & KERNARG_PRELOAD_SPEC_LENGTH) &&
      kernel.family().hasPreloadPrologue)
    wave.pc += 256;
  wave.mode = initialMode(descriptor.compute_pgm_rsrc1, kernel.family());
  initializeScalars(wave);

  u64 first = u64{wave.index} * wave.size;
  unsigned count = std::min<u64>(wave.size, dispatch.block.volume() - first);
  unsigned extraIds =
      AMDHSA_BITS_GET(descriptor.compute_pgm_rsrc2, COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  bool isPacked = kernel.family().packsThreadIds;
  std::array<Lanes, 3> ids{};
  for (unsigned lane = 0; lane < count; ++lane) {
    Dim3 id = dispatch.block.at(first + lane);
    for (auto [axis, value] : llvm::enumerate(std::array{id.x, id.y, id.z}))
      if (axis <= extraIds) ids[isPacked ? 0 : axis][lane] |= isPacked ? value << 10 * axis : value;
  }
  LaneMask lanes = llvm::maskTrailingOnes<u64>(count);
  for (unsigned axis = 0; axis <= (isPacked ? 0 : std::min(extraIds, 2U)); ++axis)
    wave.writeVector(axis, ids[axis], lanes);
  wave.write(Operand::scalar(exec, 2), lanes);
}

u64 Device::scratchAddressOf(const Wave& wave) const {
  return scratchAddress + (wave.index + 1) * llvm::alignTo(privateSize * wave.size + 1, 4096);
}

/// CDNA5 3.5.3.1.
void Device::initializeTemporaries(Wave& wave) const {
  u32 rsrc2 = kernel.descriptor.compute_pgm_rsrc2;
  Dim3 id = dispatch.grid.at(wave.group.index);
  auto set = [&](unsigned number, u32 value) {
    wave.write(Operand::scalar(ttmp0 + number, 1), value);
  };
  bool hasZ = rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z;
  if (hasZ || rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Y)
    set(7, id.y | (hasZ ? id.z << 16 : 0));
  set(8, wave.index << 25);
  set(9, id.x);
}

void Device::initializeScalars(Wave& wave) const {
  const kernel_descriptor_t& descriptor = kernel.descriptor;
  unsigned next = 0;
  auto add = [&](bool enabled, unsigned count, u64 value) {
    if (!enabled) return;
    if (next + count > generalScalars) emulation::invalidCode("too many preloaded registers");
    wave.write(Operand::scalar(next, count), value);
    next += count;
  };

  u32 properties = descriptor.kernel_code_properties;
  bool hasResource = properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER;
  for (u64 half : Resource::ofScratch(scratchAddress, wave.size)) add(hasResource, 2, half);
  add(properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, 2, packetAddress);
  // Code objects since version 5 have no reason to read the queue, so it is left unmapped.
  add(properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, 2, 0);
  add(properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 2, kernargAddress);
  add(properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, 2, 0);
  add(properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, 2, scratchAddress);
  add(properties & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE, 1, privateSize);

  unsigned preloaded = AMDHSA_BITS_GET(descriptor.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH);
  unsigned skipped = AMDHSA_BITS_GET(descriptor.kernarg_preload, KERNARG_PRELOAD_SPEC_OFFSET);
  for (unsigned i = 0; i < preloaded; ++i) {
    u32 dword = 0;
    memory.locate(kernargAddress)
        .region.read(4 * (skipped + i), {reinterpret_cast<u8*>(&dword), 4});
    add(true, 1, dword);
  }

  if (kernel.family().hasIdsInTemporaries) return initializeTemporaries(wave);
  u32 rsrc2 = descriptor.compute_pgm_rsrc2;
  next = AMDHSA_BITS_GET(rsrc2, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  Dim3 id = dispatch.grid.at(wave.group.index);
  add(rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X, 1, id.x);
  add(rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Y, 1, id.y);
  add(rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z, 1, id.z);
  if (rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO)
    unsupported("the workgroup info register");
  add(rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT &&
          kernel.family().scratch == Family::Scratch::ByKernel,
      1, scratchAddressOf(wave) - scratchAddress);
}

} // namespace lanediff::amdgpu
