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
    if (value.kind == Kind::NaN) addNaNs(reference::FloatFormat::ofNaN(value));
    if (value.kind == Kind::Choice) addChoices(value);
    return is_contained({Kind::NaN, Kind::Choice, Kind::Serial}, value.kind);
  }

  uint64_t signBit() const { return uint64_t{1} << (8 * size - 1); }
  void add(uint64_t least, uint64_t most) {
    allowed.ranges.push_back({argument, offset, size, least, most});
  }

  /// The furthest pattern from `from`, towards `limit`, up to which `holds` does.
  static uint64_t reach(uint64_t from, uint64_t limit, function_ref<bool(uint64_t)> holds) {
    while (from != limit) {
      uint64_t half = (AbsoluteDifference(from, limit) + 1) / 2;
      uint64_t middle = from < limit ? from + half : from - half;
      if (holds(middle))
        from = middle;
      else
        limit = from < limit ? middle - 1 : middle + 1;
    }
    return from;
  }

  void addNaNs(function_ref<bool(uint64_t)> isNaN) {
    uint64_t most = signBit() - 1, least = reach(most, 0, isNaN);
    add(least, most);
    add(least | signBit(), most | signBit());
  }
  void addNaNs(reference::FloatFormat format) {
    addNaNs([&](uint64_t bits) { return format.isNaN(bits); });
  }

  void addChoices(const Cell& value) {
    auto allows = [&](uint64_t bits) { return expectation.allowedFloats.allows(value, bits); };
    for (const ExpectedFloat& option : expectation.allowedFloats.optionsOf(value)) {
      if (!option.bits) {
        // Infinity, if it is allowed too, joins them. Nothing finite lies that close.
        addNaNs([&](uint64_t bits) { return bits >> (8 * size - 3) == 3 && allows(bits); });
        continue;
      }
      if (option.tolerance == 0) {
        add(*option.bits, *option.bits);
        continue;
      }
      // A bound round a small number reaches across zero.
      for (uint64_t start : {*option.bits, ~*option.bits & signBit()})
        if (uint64_t zero = start & signBit(); allows(start))
          add(reach(start, zero, allows), reach(start, zero | (signBit() - 1), allows));
    }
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
