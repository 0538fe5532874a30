#include "executors/gpu/arena.h"

#include "core/elements.h"
#include "core/random.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::gpu {
namespace {

/// On each side of each buffer.
constexpr uint64_t guardSize = 512;
constexpr uint64_t leastCapacity = 4 << 20;
/// The driver copies as many bytes of a parameter as the code declares, which may be more than
/// the IR's type has.
constexpr uint64_t parameterSlack = 256;

struct Placement {
  size_t argument;
  uint64_t begin, end, guardEnd;
};

/// The first byte in [from, to) that changed.
std::optional<uint64_t> firstChange(const Bytes& before, const Bytes& after, uint64_t from,
                                    uint64_t to) {
  for (uint64_t at = from; at < to; ++at)
    if (before[at] != after[at]) return at;
  return std::nullopt;
}

} // namespace

void Arena::reserve(uint64_t size) {
  if (size <= capacity) return;
  if (std::exchange(capacity, 0) > 0) driver.release(base);
  size = std::max(size, leastCapacity);
  // Both drivers align an allocation to at least 256 bytes.
  base = driver.allocate(size);
  capacity = size;
}

Execution Arena::run(const Dispatch& dispatch) {
  std::vector<Placement> placements;
  uint64_t size = 0;
  for (const auto& [index, arg] : enumerate(dispatch.args)) {
    if (arg.passing != Passing::Buffer) continue;
    uint64_t begin = size + guardSize, end = begin + arg.bytes.size();
    size = alignTo(end + guardSize, bufferAlignment);
    placements.push_back({index, begin, end, size});
  }
  reserve(size);

  Bytes before(size), after(size);
  Random(0).fill(before);
  std::vector<Bytes> values;
  values.reserve(dispatch.args.size());
  for (const Parameter& arg : dispatch.args)
    values.push_back(arg.passing == Passing::Value ? arg.bytes : Bytes());
  for (const Placement& place : placements) {
    copy(dispatch.args[place.argument].bytes, &before[place.begin]);
    appendElement(values[place.argument], APInt(64, base + place.begin));
  }
  std::vector<void*> parameters;
  for (Bytes& value : values) {
    value.resize(value.size() + parameterSlack);
    parameters.push_back(value.data());
  }

  if (size > 0) driver.upload(base, before);
  driver.launch(dispatch.grid, dispatch.block, dispatch.sharedBytes, parameters.data());
  if (size > 0) driver.download(after, base);

  Execution execution;
  execution.buffers.resize(dispatch.args.size());
  for (const Placement& place : placements) {
    std::optional<uint64_t> stray =
        firstChange(before, after, place.begin - guardSize, place.begin);
    if (!stray) stray = firstChange(before, after, place.end, place.guardEnd);
    if (stray)
      return {
          Fault{Fault::Rule::OutOfBounds,
                formatv("a guard zone was written: byte {0} of buffer {1}, which has {2} bytes",
                        int64_t(*stray - place.begin), place.argument, place.end - place.begin)}};
    execution.buffers[place.argument].assign(&after[place.begin], &after[place.end]);
  }
  return execution;
}

} // namespace lanediff::gpu
