#include "oracles/reference/instructions/float_context.h"

#include <bit>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Unrounded = Number::Unrounded;

bool isSame(const Number& a, const Number& b) {
  auto same = [](double x, double y) {
    return std::bit_cast<uint64_t>(x) == std::bit_cast<uint64_t>(y);
  };
  if (std::isnan(a.value) && std::isnan(b.value) && a.unrounded == Unrounded::None &&
      b.unrounded == Unrounded::None)
    return a.maySignal == b.maySignal;
  return same(a.value, b.value) && a.last == b.last && same(a.left, b.left) &&
         same(a.right, b.right) && a.unrounded == b.unrounded;
}

bool isEdge(double value) { return value == 0 || std::isinf(value); }

} // namespace

bool breaksFlags(double value, FastMathFlags flags) {
  return (flags.noNaNs() && std::isnan(value)) || (flags.noInfs() && std::isinf(value));
}

SmallVector<double, 2> flushedTo(double subnormal, DenormalMode::DenormalModeKind mode) {
  SmallVector<double, 2> zeros;
  if (mode != DenormalMode::PositiveZero) zeros.push_back(std::copysign(0.0, subnormal));
  if (mode != DenormalMode::PreserveSign) zeros.push_back(0.0);
  return zeros;
}

void FloatContext::add(const Number& number) {
  if (none_of(numbers, [&](const Number& other) { return isSame(number, other); }))
    numbers.push_back(number);
}

void FloatContext::allow(const Number& number) {
  add(number);
  // Hardware may judge tininess before rounding, and so flush what rounds to the smallest normal.
  bool mayFlush = outputMode != DenormalMode::IEEE && number.farEnd() != 0 &&
                  std::abs(number.value) <= format->smallestNormal();
  if (flags.noSignedZeros() && (mayFlush || number.value == 0))
    for (double zero : {0.0, -0.0}) add({zero});
  if (mayFlush)
    for (double zero : flushedTo(number.value, outputMode)) add({zero});
}

void FloatContext::addBetween(Bounds bounds, Unrounded unrounded) {
  Numbers pieces;
  appendRange(pieces, bounds, *format, flags.allowContract() ? unrounded : Unrounded::None);
  for (const Number& piece : pieces) allow(piece);
}

bool FloatContext::isExactSpecialCase(double value) const {
  return std::isnan(value) || (isEdge(value) && any_of(operands, [](const Number& operand) {
                                 return isEdge(operand.value);
                               }));
}

void FloatContext::yield(Number number) {
  double exact = std::exchange(number.value, format->round(number.value));
  if (onlyMagnitude && std::abs(number.value) != *onlyMagnitude) return;
  number.maySignal = maySignal && std::isnan(number.value);
  if (width == 16 && number.unrounded == Unrounded::None && std::isfinite(exact) &&
      exact != number.value)
    number.unrounded = Unrounded::Promoted;
  if (!flags.allowContract()) number.unrounded = Unrounded::None;
  flagFailed |= breaksFlags(number.value, flags);

  if (tolerance != 0 && !isExactSpecialCase(exact)) {
    // An infinity counts as the largest number, which an error can overflow from or fall back to.
    double size = std::min(std::abs(number.value), format->largest());
    // The value at hand is itself rounded. And CUDA counts the numbers between the two, which lie
    // wider apart above a power of two.
    auto steps = uint64_t(std::llround(tolerance));
    double near = std::max(size - double(steps) * format->ulp(size), 0.0);
    double far = format->decode(std::min(format->encode(size) + steps, format->infinity()));
    Bounds bounds = std::signbit(exact) ? Bounds{-far, -near} : Bounds{near, far};
    if (exact == 0) bounds = {-far, far};
    return addBetween(bounds, number.unrounded);
  }
  allow(number);
  // An operation that hands a product on, such as `fpext` or x * 1, does not keep it from fusing.
  for (Number operand : operands)
    if (operand.unrounded >= Unrounded::Product &&
        std::abs(operand.value) == std::abs(number.value)) {
      if (std::signbit(operand.value) != std::signbit(number.value)) operand.negate();
      add(operand);
    }
}

void FloatContext::yieldWithin(double value, float ulps) {
  float declared = std::exchange(tolerance, std::max(tolerance, ulps));
  yield(value);
  tolerance = declared;
}

void FloatContext::yieldNear(double value, double error) {
  yield(value);
  if (std::isfinite(value) && !isExactSpecialCase(value))
    addBetween({value - error, value + error}, Unrounded::None);
}

void FloatContext::yieldAnyNumber(double value) {
  yield(value);
  if (!std::isnan(value)) addBetween({-INFINITY, INFINITY}, Unrounded::None);
}

void FloatContext::yieldInteger(const APInt& value) {
  if (!onlyMagnitude && !is_contained(integers, value)) integers.push_back(value);
}

} // namespace lanediff::reference
