// A wave's outstanding memory operations (CDNA3 4.4, RDNA3 5.6). Each completes as late as the
// counters allow, so a missing wait shows every time.
#include "executors/amdgpu/counting.h"
#include "executors/amdgpu/wave.h"

namespace lanediff::amdgpu {
namespace {

/// They return in any order, so a full counter vouches for none. This only bounds the list.
constexpr size_t mostScalarLoads = 63;

/// XORed into a value, it changes every byte.
u32 spoiler(Random& garbage) { return u32(garbage.next()) | 0x01010101; }

} // namespace

void Wave::issue(Queue queue, Outstanding operation) {
  const Family::Counters& counters = device.kernel.family().counters;
  complete(queue, (queue == Queue::Lds ? counters.lgkmLimit : counters.vectorMemoryLimit) - 1);
  const VectorResult& result = operation.result;
  for (auto [i, dword] : llvm::enumerate(result.dwords)) {
    Lanes spoiled = dword;
    u32 noise = spoiler(device.garbage);
    for (u32& lane : spoiled) lane ^= noise;
    merge(result.firstRegister + i, spoiled, result.lanes, result.bits);
    ++lateResults[result.firstRegister + i];
  }
  operation.instruction = current;
  outstanding(queue).push_back(std::move(operation));
}

void Wave::issueScalarLoad(unsigned firstRegister, llvm::ArrayRef<u32> dwords) {
  if (scalarLoads.size() == mostScalarLoads) completeScalarLoads();
  for (auto [i, dword] : llvm::enumerate(dwords)) {
    scalars[firstRegister + i] = dword ^ spoiler(device.garbage);
    lateScalars.set(firstRegister + i);
  }
  scalarLoads.push_back({firstRegister, llvm::SmallVector<u32, 4>(dwords), current});
}

void Wave::waitFor(decoded::Wait wait) {
  if (wait.counter == decoded::Counter::VectorStore) complete(Queue::VectorStore, wait.count);
  if (wait.counter == decoded::Counter::VectorMemory) complete(Queue::VectorMemory, wait.count);
  // Scalar loads return in any order, so they neither help to cover an LDS operation nor are
  // covered by any count but zero.
  if (wait.counter == decoded::Counter::Lgkm) complete(Queue::Lds, wait.count);
  if (wait == decoded::Wait{scalarCounterOf(device.kernel.family()), 0}) completeScalarLoads();
}

void Wave::complete(Queue queue, size_t leaving) {
  for (std::deque<Outstanding>& list = outstanding(queue); list.size() > leaving;
       list.pop_front()) {
    const VectorResult& result = list.front().result;
    for (auto [i, dword] : llvm::enumerate(result.dwords)) {
      merge(result.firstRegister + i, dword, result.lanes, result.bits);
      --lateResults[result.firstRegister + i];
    }
    publish(list.front());
    if (device.caches) device.caches->complete(*this, list.front().completion);
  }
}

void Wave::completeScalarLoads() {
  for (const ScalarLoad& load : scalarLoads) llvm::copy(load.dwords, &scalars[load.firstRegister]);
  scalarLoads.clear();
  lateScalars.reset();
}

void Wave::publish(Outstanding& operation) {
  for (const SharedWrite::Item& item : operation.write.items)
    group.shared.write(item.offset, {item.bytes.data(), operation.write.size});
  operation.write.items.clear();
  group.lateWrites -= std::exchange(operation.isLate, false);
}

void Wave::publishSharedWrites() {
  for (Outstanding& operation : outstanding(Queue::Lds)) publish(operation);
}

void Wave::markSharedWritesLate() {
  for (Outstanding& operation : outstanding(Queue::Lds))
    if (!operation.write.items.empty() && !std::exchange(operation.isLate, true))
      ++group.lateWrites;
}

bool Wave::checkSharedRead(u64 offset, unsigned count) {
  if (group.lateWrites == 0 || !emulation::wantsStaleReads(device.execution)) return false;
  for (Wave& writer : group.waves) {
    for (const Outstanding& store : writer.outstanding(Queue::Lds)) {
      auto overlaps = [&](const SharedWrite::Item& item) {
        return item.offset < offset + count && offset < item.offset + store.write.size;
      };
      if (!store.isLate || llvm::none_of(store.write.items, overlaps)) continue;
      noteStale(
          {.cause = StaleRead::Cause::UnpublishedStore, .source = store.instruction->position()});
      return true;
    }
  }
  return false;
}

void Wave::noteLateScalar(unsigned index, StaleRead::Cause cause) {
  for (const ScalarLoad& load : scalarLoads)
    if (index - load.firstRegister < load.dwords.size()) noteLate(*load.instruction, cause);
}

void Wave::noteLateVector(unsigned index, LaneMask lanes, u32 bits, StaleRead::Cause cause) {
  for (const std::deque<Outstanding>& queue : queues) {
    for (const Outstanding& load : queue) {
      const VectorResult& result = load.result;
      if (index - result.firstRegister < result.dwords.size() && (result.lanes & lanes) &&
          (result.bits & bits))
        noteLate(*load.instruction, cause);
    }
  }
}

void Wave::noteLate(const Instruction& load, StaleRead::Cause cause) {
  if (emulation::wantsStaleReads(device.execution))
    noteStale({.cause = cause, .source = load.position()});
}

} // namespace lanediff::amdgpu
