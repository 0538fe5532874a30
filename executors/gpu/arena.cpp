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

/// The buffers of one launch, as they lie side by side on the device.
class Layout {
public:
  explicit Layout(const Dispatch& dispatch) : dispatch(dispatch) {
    for (const auto& [index, arg] : enumerate(dispatch.args)) {
      if (arg.passing != Passing::Buffer) continue;
      uint64_t begin = size + guardSize, end = begin + arg.bytes.size();
      size = alignTo(end + guardSize, bufferAlignment);
      placements.push_back({index, begin, end, size});
    }
  }

  void upload(Driver& driver, Address to) {
    base = to;
    before.resize(size);
    Random(0).fill(before);
    for (const Placement& place : placements)
      copy(dispatch.args[place.argument].bytes, &before[place.begin]);
    if (size > 0) driver.upload(base, before);
  }

  void launch(Driver& driver, Kernel kernel, Overlap overlap) const {
    std::vector<Bytes> values;
    values.reserve(dispatch.args.size());
    for (const Parameter& arg : dispatch.args)
      values.push_back(arg.passing == Passing::Value ? arg.bytes : Bytes());
    for (const Placement& place : placements)
      appendElement(values[place.argument], APInt(64, base + place.begin));
    std::vector<void*> parameters;
    for (Bytes& value : values) {
      value.resize(value.size() + parameterSlack);
      parameters.push_back(value.data());
    }
    driver.launch(kernel, dispatch, parameters.data(), overlap);
  }

  Execution download(Driver& driver) const {
    Bytes after(size);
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

  uint64_t size = 0;

private:
  const Dispatch& dispatch;
  std::vector<Placement> placements;
  Address base = 0;
  Bytes before;
};

} // namespace

void Arena::reserve(uint64_t size) {
  if (size <= capacity) return;
  if (std::exchange(capacity, 0) > 0) driver.release(base);
  size = std::max(size, leastCapacity);
  // Both drivers align an allocation to at least 256 bytes.
  base = driver.allocate(size);
  capacity = size;
}

std::vector<Execution> Arena::run(ArrayRef<Launch> launches, const Launch* stress) {
  std::vector<Layout> layouts;
  uint64_t largest = 0;
  for (const Launch& launch : launches)
    largest = std::max(largest, layouts.emplace_back(launch.dispatch).size);
  Overlap overlap = launches.size() > 1 ? Overlap::Yes : Overlap::No;
  // Launches take turns in the two halves.
  uint64_t needed = overlap == Overlap::Yes ? 2 * largest : largest;
  std::optional<Layout> scratch;
  if (stress) scratch.emplace(stress->dispatch);
  reserve(needed + (scratch ? scratch->size : 0));
  if (scratch) scratch->upload(driver, base + needed);

  std::vector<Execution> executions;
  for (auto [index, layout] : enumerate(layouts)) {
    layout.upload(driver, base + index % 2 * largest);
    // A copy to the device may return before it has arrived.
    if (overlap == Overlap::Yes) driver.synchronize();
    if (scratch) scratch->launch(driver, stress->kernel, Overlap::No);
    layout.launch(driver, launches[index].kernel, overlap);
    if (index > 0) executions.push_back(layouts[index - 1].download(driver));
  }
  driver.synchronize();
  executions.push_back(layouts.back().download(driver));
  return executions;
}

} // namespace lanediff::gpu
