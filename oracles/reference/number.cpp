#include "oracles/reference/number.h"

#include <llvm/ADT/STLExtras.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Unrounded = Number::Unrounded;

bool isBelow(double a, double b) { return a < b || (a == b && std::signbit(a) > std::signbit(b)); }

Unrounded withoutFactors(Unrounded unrounded) {
  return unrounded == Unrounded::Product ? Unrounded::SomeProduct : unrounded;
}

/// The number of the format that is next to a magnitude, at or below it, or at or above it.
double roundMagnitude(double magnitude, FloatFormat format, bool upwards) {
  double nearest = format.round(magnitude);
  if (upwards ? nearest >= magnitude : nearest <= magnitude) return nearest;
  return format.decode(format.encode(nearest) + (upwards ? 1 : -1));
}

void appendSide(Numbers& numbers, double near, double far, double sign, FloatFormat format,
                Unrounded unrounded) {
  near = roundMagnitude(near, format, /*upwards=*/false);
  far = roundMagnitude(far, format, /*upwards=*/true);
  if (std::isinf(far)) numbers.push_back({.value = sign * far, .unrounded = unrounded});
  if (std::isinf(near)) return;
  far = std::min(far, format.largest());
  numbers.push_back(
      {.value = sign * near, .last = far == near ? 0 : sign * far, .unrounded = unrounded});
}

/// How many steps lie between two that are in order. Absent if they cannot be one range.
std::optional<uint64_t> gapBetween(const Number& a, const Number& b, FloatFormat format) {
  if (std::isnan(a.value) || std::isnan(b.value))
    return std::isnan(a.value) && std::isnan(b.value) ? std::optional<uint64_t>(0) : std::nullopt;
  if (std::signbit(a.value) != std::signbit(b.value) || std::isinf(a.value) != std::isinf(b.value))
    return std::nullopt;
  uint64_t end = format.encode(a.farEnd()), start = format.encode(b.value);
  return start > end ? start - end : 0;
}

Number joined(const Number& a, const Number& b) {
  if (std::isnan(a.value)) return {.value = a.value, .maySignal = a.maySignal || b.maySignal};
  double far = std::abs(a.farEnd()) > std::abs(b.farEnd()) ? a.farEnd() : b.farEnd();
  return {.value = a.value,
          .last = far == a.value ? 0 : far,
          .unrounded = withoutFactors(std::max(a.unrounded, b.unrounded))};
}

void joinWithin(Numbers& numbers, FloatFormat format, uint64_t reach) {
  size_t kept = 0;
  for (const Number& next : drop_begin(numbers))
    if (std::optional<uint64_t> gap = gapBetween(numbers[kept], next, format); gap && *gap <= reach)
      numbers[kept] = joined(numbers[kept], next);
    else
      numbers[++kept] = next;
  numbers.truncate(kept + 1);
}

} // namespace

Bounds::Bounds(ArrayRef<Number> numbers) {
  for (const Number& number : numbers) {
    include(number.value);
    include(number.farEnd());
  }
}

void Bounds::include(double value) {
  if (isBelow(value, low)) low = value;
  if (isBelow(high, value)) high = value;
}

void appendRange(Numbers& numbers, Bounds bounds, FloatFormat format, Unrounded unrounded) {
  if (bounds.empty()) return;
  unrounded = withoutFactors(unrounded);
  if (std::signbit(bounds.low))
    appendSide(numbers, std::signbit(bounds.high) ? -bounds.high : 0, -bounds.low, -1, format,
               unrounded);
  if (!std::signbit(bounds.high))
    appendSide(numbers, std::signbit(bounds.low) ? 0 : bounds.low, bounds.high, 1, format,
               unrounded);
}

void coarsen(Numbers& numbers, FloatFormat format) {
  constexpr size_t few = 6;
  auto key = [&](const Number& number) {
    return std::isnan(number.value) ? UINT64_MAX : format.encode(number.value);
  };
  sort(numbers, [&](const Number& a, const Number& b) { return key(a) < key(b); });
  joinWithin(numbers, format, format.width() == 16 ? 1 : 16);
  // Two signs, two infinities and NaN are five that cannot be joined.
  while (numbers.size() > few) {
    uint64_t least = UINT64_MAX;
    for (auto [a, b] : zip(numbers, drop_begin(numbers)))
      least = std::min(least, gapBetween(a, b, format).value_or(UINT64_MAX));
    joinWithin(numbers, format, least);
  }
}

bool spellOut(Numbers& numbers, FloatFormat format, size_t most) {
  Numbers members;
  for (const Number& number : numbers) {
    if (!number.isRange()) {
      members.push_back(number);
      continue;
    }
    uint64_t first = format.encode(number.value), last = format.encode(number.last);
    if (last - first + members.size() >= most) return false;
    for (uint64_t bits = first; bits <= last; ++bits)
      members.push_back({.value = format.decode(bits), .unrounded = number.unrounded});
  }
  numbers = std::move(members);
  return true;
}

Number withNeighbours(const Number& number, FloatFormat format) {
  double far = number.farEnd();
  return {.value = format.decode(format.encode(number.value) - (number.value != 0)),
          .last = format.decode(format.encode(far) + (std::abs(far) != format.largest())),
          .unrounded = std::min(number.unrounded, Unrounded::SquareRoot)};
}

bool isTooWide(ArrayRef<Number> numbers) {
  // What is left of a cancellation is wide for its size, but still tells right from wrong.
  return any_of(numbers, [](const Number& number) {
    return std::abs(number.farEnd() - number.value) > std::max(std::abs(number.value) / 4, 0x1p-6);
  });
}

FPClassTest classOf(const Number& number, FloatFormat format) {
  if (std::isnan(number.value)) return number.maySignal ? fcNan : fcQNan;
  double near = std::abs(number.value), far = std::abs(number.farEnd());
  FPClassTest sizes = std::isinf(near) ? fcInf : near == 0 ? fcZero : fcNone;
  if (near < format.smallestNormal() && far != 0) sizes |= fcSubnormal;
  if (far >= format.smallestNormal() && std::isfinite(far)) sizes |= fcNormal;
  return sizes & (std::signbit(number.value) ? fcNegative : fcPositive);
}

} // namespace lanediff::reference
