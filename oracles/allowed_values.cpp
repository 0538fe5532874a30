#include "oracles/allowed_values.h"

using namespace llvm;

namespace lanediff {
namespace {

using reference::Cell;
using reference::Kind;

class Lister {
public:
  Lister(const reference::Expectation& expectation, AllowedValues& allowed, unsigned argument)
      : expectation(expectation), allowed(allowed), argument(argument) {}

  void list() {
    const reference::Expectation::Buffer& source = expectation.buffers[argument];
    const reference::Storage& contents = source.contents;
    AllowedValues::Buffer& buffer = allowed.buffers[argument];
    allowed.isComplete &= !source.dependsOnSchedule;
    buffer.permutedSize = source.permutedSize;
    buffer.expected = source.permutedSize ? source.permuted : contents.bytes();
    for (uint64_t accountedFor = 0; offset < buffer.mask.size(); ++offset) {
      const reference::Shade& shade = contents.shade(offset);
      buffer.mask[offset] = ~(shade.unknown | shade.poison);
      if (shade.part == 0 && shade.parts != 0 && shade.parts <= buffer.mask.size() - offset) {
        size = shade.parts;
        if (listValue(contents.read(offset, size))) accountedFor = offset + size;
      }
      allowed.isComplete &= offset < accountedFor || !shade.loss;
    }
  }

private:
  bool listValue(const Cell& value) {
    if (value.kind == Kind::NaN) add(reference::FloatFormat::ofNaN(value).rangesOfNaN());
    if (value.kind != Kind::Choice) return value.kind == Kind::NaN || value.kind == Kind::Serial;
    add(expectation.allowedFloats.rangesOf(value));
    return !expectation.allowedFloats.isTooWide(value);
  }

  void add(ArrayRef<std::pair<uint64_t, uint64_t>> ranges) {
    for (auto [least, most] : ranges)
      allowed.ranges.push_back({argument, offset, size, least, most});
  }

  const reference::Expectation& expectation;
  AllowedValues& allowed;
  unsigned argument, size = 0;
  uint64_t offset = 0;
};

} // namespace

AllowedValues allowedValuesOf(const reference::Expectation* expectation, const Launch& launch,
                              const Dispatch& dispatch) {
  AllowedValues allowed;
  for (auto [index, given, parameter] : enumerate(launch.args, dispatch.args)) {
    AllowedValues::Buffer& buffer = allowed.buffers.emplace_back();
    if (parameter.passing != Passing::Buffer) continue;
    const std::optional<Bytes>& expect = std::get<Buffer>(given).expect;
    buffer.expected = expect.value_or(parameter.bytes);
    buffer.mask.resize(parameter.bytes.size(), expect ? 0xff : 0);
    if (expectation && (!expect || !isFullySpecified(expectation->buffers[index])) &&
        (!expect || expectation->losses.empty()))
      Lister(*expectation, allowed, index).list();
    else
      allowed.isComplete &= expect.has_value();
  }
  return allowed;
}

} // namespace lanediff
