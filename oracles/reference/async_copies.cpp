#include "oracles/reference/async_copies.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

enum class Time { Beginning, Completion };

/// A copy may happen at any time between the two, so it counts as an access at both.
void perform(Memory& memory, Thread thread, const AsyncCopies::Copy& copy, Time time) {
  Request request{.access = {Access::Effect::Write},
                  .size = copy.size,
                  .alignment = Align(copy.size),
                  .space = Shared,
                  .ignoresHolds = time == Time::Completion};
  Place to = memory.access(copy.destination, request, thread);
  for (uint64_t at = copy.sourceSize; at < copy.size; ++at) to.storage.write(to.offset + at, 1, {});
  if (copy.sourceSize == 0) return;
  request.access = {Access::Effect::Read};
  request.size = copy.sourceSize;
  request.space = Global;
  Place from = memory.access(copy.source, request, thread);
  to.storage.copy(to.offset, from.storage, from.offset, copy.sourceSize);
}

} // namespace

void AsyncCopies::begin(Memory& memory, Thread thread, const Copy& copy) {
  if (copy.sourceSize > copy.size) undefined("cp.async of more bytes than it writes", thread);
  perform(memory, thread, copy, Time::Beginning);
  memory.hold(copy.destination, copy.size, Hold::CopyDestination);
  memory.hold(copy.source, copy.sourceSize, Hold::CopySource);
  memory.allowance.take(sizeof copy);
  queues[thread].copies.push_back(copy);
}

void AsyncCopies::wait(Memory& memory, Thread thread, uint64_t leaving) {
  const std::vector<size_t>& ends = queues[thread].groupEnds;
  if (leaving < ends.size()) complete(memory, thread, ends[ends.size() - 1 - leaving]);
}

void AsyncCopies::complete(Memory& memory, Thread thread, size_t count) {
  for (Queue& queue = queues[thread]; queue.completed < count; ++queue.completed) {
    const Copy& copy = queue.copies[queue.completed];
    perform(memory, thread, copy, Time::Completion);
    memory.release(copy.destination, copy.size);
    memory.release(copy.source, copy.sourceSize);
  }
}

} // namespace lanediff::reference
