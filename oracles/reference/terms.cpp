#include "oracles/reference/terms.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MathExtras.h>

#include <bit>

using namespace llvm;

namespace lanediff::reference {
namespace {

double lowestBitOf(double value) {
  int exponent = 0;
  auto significand = uint64_t(std::ldexp(std::frexp(std::abs(value), &exponent), 53));
  return std::ldexp(1.0, exponent - 53 + std::countr_zero(significand));
}

} // namespace

Terms::Terms(ArrayRef<Number> numbers) {
  for (const Number& number : numbers) {
    magnitude =
        std::isnan(number.value) ? INFINITY : std::max(magnitude, std::abs(number.farEnd()));
    if (number.farEnd() == 0 || !std::isfinite(number.value)) continue;
    smallest = std::min(smallest, std::abs(number.value));
    quantum = std::min(quantum, number.isRange() ? 0 : lowestBitOf(number.value));
    if (number.unrounded == Number::Unrounded::Product)
      quantum = std::min(quantum, lowestBitOf(number.left) * lowestBitOf(number.right));
  }
  largest = std::max(largest, magnitude);
}

Terms Terms::sum(const Terms& a, const Terms& b) {
  Terms sum = a;
  sum.magnitude += b.magnitude;
  sum.quantum = std::min(a.quantum, b.quantum);
  sum.largest = std::max({a.largest, b.largest, sum.magnitude});
  sum.smallest = std::min(a.smallest, b.smallest);
  sum.margin += b.margin;
  sum.operations = SaturatingAdd(a.operations, b.operations, 1U);
  sum.isSum = true;
  return sum;
}

Terms Terms::product(const Terms& a, const Terms& b) {
  Terms product = a;
  bool isZero = a.magnitude == 0 || b.magnitude == 0;
  product.magnitude = isZero ? 0 : a.magnitude * b.magnitude;
  product.quantum = isZero ? INFINITY : a.quantum * b.quantum;
  product.largest *= b.largest;
  product.smallest *= b.smallest;
  product.margin = 0;
  product.operations = SaturatingAdd(a.operations, b.operations, 1U);
  product.isSum = false;
  return product;
}

Terms Terms::inverse(ArrayRef<Number> divisor) const {
  double least = INFINITY;
  for (const Number& number : divisor) least = std::min(least, std::abs(number.value));
  // A sum is divided by as a whole, and a product perhaps factor by factor.
  Terms whole(divisor), inverse = isSum ? whole : *this;
  std::tie(inverse.largest, inverse.smallest) =
      std::pair(1 / std::min(inverse.smallest, least), 1 / inverse.largest);
  inverse.magnitude = 1 / least;
  inverse.quantum = inverse.quantum == whole.magnitude ? 1 / least : 0;
  return inverse;
}

Terms Terms::root() const {
  Terms root = *this;
  root.magnitude = std::sqrt(magnitude);
  root.quantum = root.margin = 0;
  root.operations = SaturatingAdd(operations, 1U);
  root.isSum = false;
  return root;
}

bool Terms::isExact(FloatFormat format) const {
  return magnitude < std::ldexp(quantum, format.precision()) &&
         std::min(quantum, smallest) >= format.smallestNormal();
}

bool Terms::mayOverflow(FloatFormat format) const { return largest > 1 / format.smallestNormal(); }

double Terms::errorBound(FloatFormat format) const {
  // Each of the two orders errs by at most gamma(n) times the magnitude: Higham, "Accuracy and
  // Stability of Numerical Algorithms", 3.1 and 4.2.
  double roundings = std::ldexp(double(operations), -format.precision());
  if (roundings >= 1) return INFINITY;
  double bound = 2 * roundings / (1 - roundings) * magnitude;
  // An intermediate result may be flushed, and then be scaled up.
  bool mayUnderflow = smallest < std::ldexp(format.smallestNormal(), format.precision());
  return bound + (mayUnderflow ? operations * format.smallestNormal() * (isSum ? 1 : largest) : 0);
}

} // namespace lanediff::reference
