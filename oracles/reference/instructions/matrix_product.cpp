#include "oracles/reference/instructions/matrix_product.h"

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

using matrix::Fragment;
using matrix::Number;

struct Element {
  double value = 0;
  /// The value of its lowest bit that is set.
  double quantum = INFINITY;
  /// Unless it is specified, what becomes of a result that depends on it.
  Cell doubt;
  bool isGiven = false;
};

double quantumOf(double value) {
  if (value == 0) return INFINITY;
  int exponent = 0;
  auto digits = uint64_t(std::ldexp(std::frexp(std::abs(value), &exponent), 53));
  return std::ldexp(1.0, exponent - 53 + countr_zero(digits));
}

Element elementOf(const Cell& cell, Number number, Losses& losses) {
  unsigned width = bitsOf(number);
  if (!cell.isSpecified())
    return {.doubt = {.unknown = 1, .poison = cell.poison, .loss = losses.inUseOf(cell)}};
  if (isInteger(number))
    return {isSigned(number) ? double(SignExtend64(cell.bits, width)) : double(cell.bits)};
  constexpr uint64_t belowTf32 = 0x1fff;
  APFloat value(semanticsOf(number), APInt(width, cell.bits));
  if (!value.isFinite() || (value.isDenormal() && width > 8) ||
      (number == Number::Tf32 && (cell.bits & belowTf32)))
    return {.doubt = Cell::unspecified(1, losses.here("a matrix element that hardware may alter"))};
  return {value.convertToDouble(), quantumOf(value.convertToDouble())};
}

std::vector<Element> gather(const Wave& wave, const Fragment& fragment, const Packed& operand,
                            size_t size) {
  Losses& losses = wave.frame.machine.losses;
  std::vector<Element> elements(size);
  for (unsigned lane = 0; lane < wave.size; ++lane)
    for (unsigned item = 0; item < fragment.items; ++item) {
      if (fragment.elementAt(lane, item) == Fragment::unused) continue;
      Element& known = elements[fragment.elementAt(lane, item)];
      Element own = elementOf(operand.field(wave.frame, wave.base + fragment.sourceOf(lane),
                                            fragment.offsetOf(item), bitsOf(fragment.number)),
                              fragment.number, losses);
      if (!known.isGiven || own.doubt.unknown)
        known = own;
      else if (known.value != own.value || std::signbit(known.value) != std::signbit(own.value))
        known.doubt.unknown = 1;
      known.isGiven = true;
    }
  return elements;
}

/// The terms of one result.
struct Sum {
  double positive = 0, negative = 0, quantum = INFINITY;
  bool hasOnlyNegativeZeros = true;

  void add(double term, double own) {
    (term > 0 ? positive : negative) += term;
    quantum = std::min(quantum, own);
    hasOnlyNegativeZeros &= term == 0 && std::signbit(term);
  }
};

std::optional<Cell> integerOf(const Sum& sum, bool saturates) {
  double total = sum.positive + sum.negative;
  if (!saturates) return Cell{uint32_t(int64_t(total))};
  bool mayOverflow = sum.positive > INT32_MAX || sum.negative < INT32_MIN;
  if (mayOverflow && sum.positive != 0 && sum.negative != 0) return std::nullopt;
  return Cell{uint32_t(int32_t(std::clamp<double>(total, INT32_MIN, INT32_MAX)))};
}

/// Absent unless every partial sum is exact and normal.
std::optional<Cell> floatOf(const Sum& sum, const matrix::Product& product) {
  // NVIDIA's sums of 8-bit products keep 14 bits (DeepSeek-V3's report, 3.5.2).
  constexpr unsigned narrowPrecision = 13;
  const fltSemantics& format = semanticsOf(product.d.number);
  unsigned precision = std::min(APFloat::semanticsPrecision(format),
                                APFloat::semanticsPrecision(semanticsOf(product.c.number)));
  if (bitsOf(product.a.number) <= 8) precision = std::min(precision, narrowPrecision);
  double largest = std::max(sum.positive, -sum.negative);
  if (largest != 0 && (largest >= std::ldexp(sum.quantum, int(precision)) ||
                       std::ilogb(sum.quantum) < APFloat::semanticsMinExponent(format) ||
                       std::ilogb(largest) > APFloat::semanticsMaxExponent(format)))
    return std::nullopt;
  if (largest == 0 && sum.quantum != INFINITY) return std::nullopt;
  APFloat total(sum.positive + sum.negative);
  bool isRounded = false;
  total.convert(format, RoundingMode::NearestTiesToEven, &isRounded);
  uint64_t sign = uint64_t{1} << (bitsOf(product.d.number) - 1);
  return Cell{total.bitcastToAPInt().getZExtValue(), sum.hasOnlyNegativeZeros ? sign : 0};
}

Cell resultOf(const matrix::Product& product, ArrayRef<Element> row, ArrayRef<Element> column,
              const Element& addend, Losses& losses) {
  Cell doubt = addend.doubt;
  double first = product.clearsSignOfAddend ? std::abs(addend.value) : addend.value;
  double sign = product.negates[0] != product.negates[1] ? -1 : 1;
  Sum sum;
  sum.add(product.negates[2] ? -first : first, addend.quantum);
  for (auto [a, b] : zip(row, column)) {
    sum.add(product.usesXor ? a.value != b.value : sign * a.value * b.value, a.quantum * b.quantum);
    for (const Cell* own : {&a.doubt, &b.doubt})
      if (own->unknown)
        doubt = {.unknown = 1,
                 .poison = doubt.poison || own->poison,
                 .loss = firstOf(doubt.loss, own->loss)};
  }
  unsigned width = bitsOf(product.d.number);
  if (doubt.unknown) return derivedFrom(doubt, width);
  std::optional<Cell> exact =
      isInteger(product.d.number) ? integerOf(sum, product.saturates) : floatOf(sum, product);
  return exact
             ? *exact
             : Cell::unspecified(width, losses.here("a matrix product that depends on its order"));
}

} // namespace

void requireWholeWave(const Wave& wave) {
  if (wave.active != lowBits(wave.size))
    unsupported("a matrix operation that not all lanes of a wave take part in",
                wave.threads.front());
}

void emitProduct(Decoder& decoder, const matrix::Product& product,
                 const std::array<Packed, 3>& operands, bool keepsRest) {
  Packed result = Packed::ofResult(decoder);
  if (operands[0].bits() != product.a.bits() || operands[1].bits() != product.b.bits() ||
      operands[2].bits() != product.c.bits() || result.bits() != product.d.bits() ||
      product.lanes != decoder.machine.memory.waveSize())
    unsupported("a matrix product that the processor does not have in these types");
  decoder.addCost(product.d.items * product.shape.k / 8);
  if (keepsRest) decoder.emitCopy(decoder.result(), decoder.operand(2));
  emitPerWave(decoder, [=](const Wave& wave) {
    requireWholeWave(wave);
    auto [m, n, k] = product.shape;
    size_t blocks = product.blocks;
    std::vector<Element> a = gather(wave, product.a, operands[0], blocks * m * k);
    std::vector<Element> b = gather(wave, product.b, operands[1], blocks * n * k);
    std::vector<Element> c = gather(wave, product.c, operands[2], blocks * m * n);
    for (unsigned lane = 0; lane < wave.size; ++lane) {
      if (!keepsRest) result.leaveOpen(wave.frame, wave.base + lane);
      for (unsigned item = 0; item < product.d.items; ++item) {
        size_t element = product.d.elementAt(lane, item);
        result.setField(wave.frame, wave.base + lane, product.d.offsetOf(item),
                        bitsOf(product.d.number),
                        resultOf(product, ArrayRef(a).slice(element / n * k, k),
                                 ArrayRef(b).slice((element / n / m * n + element % n) * k, k),
                                 c[element], wave.frame.machine.losses));
      }
    }
  });
}

} // namespace lanediff::reference
