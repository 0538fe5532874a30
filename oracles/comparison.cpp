#include "oracles/comparison.h"

#include "oracles/expects.h"
#include "oracles/reference/interleaving/reconcile.h"

#include <bit>
#include <cstring>

using namespace llvm;

namespace lanediff {
namespace {

using reference::Cell;
using reference::Kind;
using reference::pageSize;

uint64_t readBytes(const Bytes& bytes, uint64_t offset, unsigned size) {
  uint64_t bits = 0;
  std::memcpy(&bits, &bytes[offset], size);
  return bits;
}

class Comparer {
public:
  Comparer(const reference::Expectation& expectation, const Function& kernel, const Launch& launch,
           const Elements& excused)
      : expectation(expectation), kernel(kernel), launch(launch), excused(excused) {}

  void add(unsigned argument, const Bytes& actual) {
    const reference::Expectation::Buffer& buffer = expectation.buffers[argument];
    const Bytes& expected = buffer.contents.bytes();
    if (expected.empty()) return;
    if (actual.size() != expected.size())
      throw std::logic_error("a buffer came back with another size");

    bool isCovered = hasExpect(launch.args[argument]);
    if (buffer.permutedSize) compareInAnyOrder(argument, actual);
    if (buffer.dependsOnSchedule && !isCovered && !comparison.lostTrack)
      comparison.lostTrack = {Unsupported::Reason::LostTrack,
                              "values that depend on the schedule, in %" +
                                  bufferName(kernel, argument)};
    isCovered |= buffer.permutedSize != 0;
    accountedFor = 0;
    for (uint64_t page = 0; page < expected.size(); page += pageSize) {
      uint64_t size = std::min(pageSize, expected.size() - page);
      std::bitset<pageSize> written = buffer.history.written(page);
      comparison.writtenBits += written.count() * 8;
      if (buffer.contents.isPlainPage(page) &&
          std::memcmp(&expected[page], &actual[page], size) == 0) {
        comparison.comparedBits += written.count() * 8;
        continue;
      }
      for (uint64_t at = page; at < page + size; ++at) {
        unsigned compared = compareFrom({argument, at, &actual});
        if (!written[at - page]) continue;
        comparison.comparedBits += isCovered ? 8 : compared;
        if (!isCovered && at >= accountedFor) noteLoss(buffer.contents.shade(at).loss);
      }
    }
  }

  Comparison finish() {
    reference::Ruling ruling = expectation.atomicOrder.judge(observations);
    for (auto [checked, site] : zip(ruling.checked, observed)) {
      if (hasExpect(launch.args[site.argument])) continue;
      if (checked)
        comparison.comparedBits += site.size * 8;
      else
        noteLoss(expectation.buffers[site.argument].contents.shade(site.offset).loss);
    }
    if (ruling.culprit) differ(observed[*ruling.culprit], ruling.expected);
    if (comparison.mismatch) comparison.mismatch->otherElements = differing - 1;
    return comparison;
  }

private:
  struct Site {
    unsigned argument;
    uint64_t offset;
    const Bytes* actual;
    unsigned size = 1;
  };

  /// What differs is the first value that the buffer has too often.
  void compareInAnyOrder(unsigned argument, const Bytes& actual) {
    const reference::Expectation::Buffer& buffer = expectation.buffers[argument];
    unsigned size = buffer.permutedSize;
    std::vector<uint64_t> wanted = reference::sortedValuesOf(buffer.permuted, size),
                          found = reference::sortedValuesOf(actual, size), missing, extra;
    std::ranges::set_difference(wanted, found, std::back_inserter(missing));
    std::ranges::set_difference(found, wanted, std::back_inserter(extra));
    for (uint64_t at = 0; !missing.empty() && at < actual.size(); at += size)
      if (Site site{argument, at, &actual, unsigned(std::min<uint64_t>(size, actual.size() - at))};
          binary_search(extra, readBytes(actual, at, site.size)))
        return differ(site, ExpectedOfAtomics{ExpectedOfAtomics::Rule::Permutation, missing[0]});
  }

  void noteLoss(reference::Loss loss) {
    if (loss && !comparison.lostTrack) comparison.lostTrack = expectation.losses.at(loss);
  }

  /// Checks a byte, and the value that starts there if more is known of it than its bits. Returns
  /// how many bits that compares.
  unsigned compareFrom(Site site) {
    const reference::Storage& contents = expectation.buffers[site.argument].contents;
    const reference::Shade& shade = contents.shade(site.offset);
    auto specified = [&](uint64_t offset) {
      return uint8_t(~(contents.shade(offset).unknown | contents.shade(offset).poison));
    };
    unsigned compared = std::popcount(specified(site.offset));

    if (shade.parts != 0 && shade.part == 0 && shade.parts <= site.actual->size() - site.offset) {
      Site whole{site.argument, site.offset, site.actual, shade.parts};
      Cell value = contents.read(site.offset, shade.parts);
      bool isTooWide = value.kind == Kind::Choice && expectation.allowedFloats.isTooWide(value);
      if (is_contained({Kind::NaN, Kind::Choice, Kind::Serial}, value.kind) && !isTooWide)
        accountedFor = site.offset + shade.parts;
      if (compareValue(whole, value) && !isTooWide)
        for (unsigned part = 0; part < whole.size; ++part)
          compared += 8 - std::popcount(specified(site.offset + part));
    }
    if ((contents.bytes()[site.offset] ^ (*site.actual)[site.offset]) & specified(site.offset))
      differ(site, {});
    return compared;
  }

  /// Whether all of the value's bits have now been held to something.
  bool compareValue(const Site& site, const Cell& expected) {
    uint64_t actual = readBytes(*site.actual, site.offset, site.size);
    switch (expected.kind) {
    case Kind::NaN:
      if (!reference::FloatFormat::ofNaN(expected).isNaN(actual))
        differ(site, std::vector{ExpectedFloat{}});
      return true;
    case Kind::Choice:
      if (!expectation.allowedFloats.allows(expected, actual))
        differ(site, expectation.allowedFloats.optionsOf(expected));
      return true;
    case Kind::Serial:
      observations.push_back({expected.tag, actual});
      observed.push_back(site);
      return false;
    default: return false;
    }
  }

  /// Without `expected`, it is the whole element that the site lies in that differs.
  void differ(Site site, std::optional<ExpectedValue> expected) {
    const auto* buffer = std::get_if<Buffer>(&launch.args[site.argument]);
    unsigned elementSize = buffer ? sizeOf(buffer->type) : 1;
    std::pair element{site.argument, site.offset / elementSize};
    if (std::exchange(lastDiffering, element) == element || excused.contains(element)) return;
    ++differing;
    comparison.wrong.insert(comparison.wrong.end(), element);
    if (comparison.mismatch) return;

    const reference::Expectation::Buffer& wanted = expectation.buffers[site.argument];
    std::optional<uint32_t> writer = wanted.history.writer(site.offset);
    if (!expected) {
      site.offset = element.second * elementSize;
      site.size = elementSize;
      expected = specifiedBitsAt(wanted.contents, site);
    }
    comparison.mismatch = {.argument = site.argument,
                           .buffer = bufferName(kernel, site.argument),
                           .element = element.second,
                           .byte = unsigned(site.offset % elementSize),
                           .size = site.size,
                           .expected = std::move(*expected),
                           .actual = readBytes(*site.actual, site.offset, site.size)};
    if (writer) comparison.mismatch->writer = {*writer, launch.grid, launch.block};
  }

  static ExpectedBits specifiedBitsAt(const reference::Storage& contents, const Site& site) {
    uint64_t open = 0;
    for (unsigned part = 0; part < site.size; ++part) {
      const reference::Shade& shade = contents.shade(site.offset + part);
      open |= uint64_t(shade.unknown | shade.poison) << part * 8;
    }
    return {readBytes(contents.bytes(), site.offset, site.size) & ~open, ~open};
  }

  const reference::Expectation& expectation;
  const Function& kernel;
  const Launch& launch;
  const Elements& excused;
  Comparison comparison;
  /// In the buffer at hand, the end of the last value whose kind decides whether it is lost.
  uint64_t accountedFor = 0;
  uint64_t differing = 0;
  std::optional<std::pair<unsigned, uint64_t>> lastDiffering;
  std::vector<reference::Observation> observations;
  /// Where each of the observations was made.
  std::vector<Site> observed;
};

} // namespace

Comparison compare(const reference::Expectation& expectation, ArrayRef<Bytes> buffers,
                   const Function& kernel, const Launch& launch, const Elements& excused) {
  Comparer comparer(expectation, kernel, launch, excused);
  const Bytes missing;
  for (unsigned argument = 0; argument < expectation.buffers.size(); ++argument)
    comparer.add(argument, argument < buffers.size() ? buffers[argument] : missing);
  Comparison comparison = comparer.finish();
  if (comparison.mismatch) return comparison;

  std::optional<WrongValue>& wrong = comparison.mismatch =
      firstUnexpected(buffers, launch, &kernel);
  if (wrong && excused.contains({wrong->argument, wrong->element})) wrong.reset();
  if (wrong) comparison.wrong.emplace(wrong->argument, wrong->element);
  if (wrong && wrong->argument < expectation.buffers.size())
    if (std::optional<uint32_t> writer =
            expectation.buffers[wrong->argument].history.writer(wrong->element * wrong->size))
      wrong->writer = {*writer, launch.grid, launch.block};
  return comparison;
}

std::string bufferName(const Function& kernel, unsigned argument) {
  StringRef name = kernel.getArg(argument)->getName();
  return name.empty() ? std::to_string(argument) : name.str();
}

std::optional<WrongValue> compareExpects(const reference::Expectation& expectation,
                                         const Function& kernel, const Launch& launch) {
  const Elements none;
  Comparer comparer(expectation, kernel, launch, none);
  for (unsigned argument = 0; argument < expectation.buffers.size(); ++argument)
    if (const auto* buffer = std::get_if<Buffer>(&launch.args[argument]); buffer && buffer->expect)
      comparer.add(argument, *buffer->expect);
  return comparer.finish().mismatch;
}

} // namespace lanediff
