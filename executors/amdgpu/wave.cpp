#include "executors/amdgpu/wave.h"

namespace lanediff::amdgpu {
namespace {

template <class T> void scramble(Random& garbage, T* first, size_t count) {
  garbage.fill({reinterpret_cast<u8*>(first), count * sizeof(T)});
}

} // namespace

Workgroup::Workgroup(Device& device, u64 index)
    : index(index), shared("LDS", device.sharedSize, device.garbage) {
  u64 count = llvm::divideCeil(device.dispatch.block.volume(), device.kernel.waveSize());
  for (unsigned i = 0; i < count; ++i) device.initialize(waves.emplace_back(device, *this, i));
}

Wave::Wave(Device& device, Workgroup& group, unsigned index)
    : device(device), group(group), index(index), size(device.kernel.waveSize()),
      scc(device.garbage.below(2)), vectors(device.kernel.vectorRegisters()),
      lateResults(vectors.size()) {
  scramble(device.garbage, scalars.data(), scalars.size());
  for (Lanes& lanes : vectors) scramble(device.garbage, lanes.data(), size);
}

u64 Wave::read(const Operand& source) {
  switch (source.kind) {
  case Operand::Kind::Scalar: {
    u64 low = readScalar(source.index);
    return source.count == 1 ? low : low | u64{readScalar(source.index + 1)} << 32;
  }
  case Operand::Kind::Scc: return scc;
  case Operand::Kind::Vccz: return read(maskRegister(vcc)) == 0;
  case Operand::Kind::Execz: return execMask() == 0;
  default: return source.constant;
  }
}

void Wave::write(const Operand& destination, u64 value) {
  if (destination.kind != Operand::Kind::Scalar) return;
  for (unsigned i = 0; i < destination.count; ++i, value >>= 32) {
    if (lateScalars[destination.index + i])
      noteLateScalar(destination.index + i, StaleRead::Cause::OverwriteBeforeWait);
    scalars[destination.index + i] = value;
  }
}

void Wave::writeVector(unsigned index, const Lanes& values, LaneMask lanes, u32 bits) {
  if (lateResults[index]) noteLateVector(index, lanes, bits, StaleRead::Cause::OverwriteBeforeWait);
  merge(index, values, lanes, bits);
}

void Wave::merge(unsigned index, const Lanes& values, LaneMask lanes, u32 bits) {
  Lanes& target = vectors[index];
  if (lanes == allLanes() && bits == wholeRegister) {
    target = values;
    return;
  }
  Lanes chosen;
  spread(lanes, chosen);
  for (unsigned lane = 0; lane < maxLanes; ++lane)
    target[lane] ^= (target[lane] ^ values[lane]) & chosen[lane] & bits;
}

emulation::Region& Wave::privateMemory(unsigned lane) {
  if (stacks.empty()) stacks.resize(size);
  if (!stacks[lane]) stacks[lane].emplace("private memory", device.privateSize, device.garbage);
  return *stacks[lane];
}

void Wave::noteStale(StaleRead read) {
  read.position = current->position();
  emulation::recordStaleRead(device.execution, std::move(read));
}

ThreadId Wave::currentThread() const {
  u64 threads = device.dispatch.block.volume();
  unsigned lane = currentLane.value_or(execMask() ? llvm::countr_zero(execMask()) : 0);
  u64 thread = std::min(u64{index} * size + lane, threads - 1);
  return device.dispatch.thread(group.index * threads + thread);
}

} // namespace lanediff::amdgpu
