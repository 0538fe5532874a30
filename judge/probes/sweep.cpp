// Edge values for each emulated instruction.
#include "core/processor.h"
#include "core/random.h"
#include "executors/amdgpu/samples.h"
#include "executors/ptx/samples.h"
#include "judge/probes/probe.h"

using namespace llvm;

namespace lanediff::probes {
namespace {

namespace ieee = emulation::ieee;

constexpr unsigned valueCount = 32;

/// The same serve as integers, as amounts and as floats, since most instructions do not say.
std::array<uint64_t, valueCount> edgeValues(unsigned bits) {
  ieee::Format f = bits == 64 ? ieee::binary64 : bits == 32 ? ieee::binary32 : ieee::binary16;
  uint64_t sign = f.signBit(), step = f.smallestNormal(), ones = sign | (sign - 1);
  uint64_t half = f.one() - step, twoAndAHalf = f.one() + step + step / 4;
  uint64_t large = std::min(f.one() + 31 * step, f.largest() - 1);
  return {0,
          1,
          2,
          7,
          8,
          f.width() - 1,
          f.width(),
          f.width() + 1,
          0x80,
          0x101,
          step - 1,
          step,
          half,
          f.one(),
          f.one() + 1,
          f.one() + step / 2,
          twoAndAHalf,
          large,
          f.largest(),
          f.infinity(),
          f.infinity() + 1,
          f.quietNaN(),
          sign - 1,
          sign,
          sign | 1,
          sign | f.one(),
          sign | twoAndAHalf,
          sign | large,
          sign | f.infinity(),
          0x9e3779b97f4a7c15 & ones,
          ones - 1,
          ones};
}

} // namespace

std::vector<emulation::Sample> sweepFor(const Target& target) {
  if (target.backend == Backend::NVPTX) return ptx::samples();
  const Processor* processor = Processor::named(target.processor);
  return processor ? amdgpu::samples(processor->family) : std::vector<emulation::Sample>();
}

/// The first two sources take every pair of values. All else is drawn, as are the upper elements.
Probe overEdgeValues(emulation::Sample sample) {
  Probe probe{std::move(sample)};
  const std::vector<unsigned>& widths = probe.sample.sourceBits;
  Random random(0);
  unsigned rows = widths.size() == 1 ? 2 * valueCount : valueCount * valueCount;
  for (unsigned row = 0; row < rows; ++row)
    for (auto [index, operand] : enumerate(probe.inputs.emplace_back())) {
      unsigned bits = std::max(index < widths.size() ? widths[index] : widths.back(), 16U);
      std::array values = edgeValues(bits);
      uint64_t first = index == 0 ? row : index == 1 ? row / valueCount : random.next();
      operand = values[first % valueCount];
      for (unsigned shift = bits; shift < 64; shift += bits)
        operand |= values[random.below(valueCount)] << shift;
    }
  return probe;
}

} // namespace lanediff::probes
