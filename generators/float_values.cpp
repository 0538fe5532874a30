#include "generators/values.h"

#include <cmath>

using namespace llvm;

namespace lanediff::generators {
namespace {

APFloat converted(APFloat value, const fltSemantics& format) {
  bool inexact = false;
  value.convert(format, RoundingMode::NearestTiesToEven, &inexact);
  return value;
}

APInt bitsOf(double value, const fltSemantics& format) {
  return converted(APFloat(value), format).bitcastToAPInt();
}

/// Up or down by one unit in the last place, or neither.
APInt nudged(Random& random, const APInt& bits) { return bits + random.below(3) - 1; }

APInt special(Random& random, const fltSemantics& format) {
  switch (random.below(10)) {
  case 0:
  case 1:
  case 2: return APFloat::getZero(format).bitcastToAPInt();
  case 3: return APFloat::getInf(format).bitcastToAPInt();
  case 4:
    return (random.below(4) == 0 ? APFloat::getSNaN(format) : APFloat::getQNaN(format))
        .bitcastToAPInt();
  case 5: return APFloat::getLargest(format).bitcastToAPInt();
  case 6: return APFloat::getSmallest(format).bitcastToAPInt();
  case 7: return nudged(random, APFloat::getSmallestNormalized(format).bitcastToAPInt());
  default: return nudged(random, bitsOf(random.below(3) == 0 ? 0.5 : 1, format));
  }
}

APInt moderate(Random& random, const fltSemantics& format) {
  double fraction = 1 + double(random.next() >> 12) * 0x1p-52;
  return bitsOf(std::ldexp(fraction, int(random.below(12)) - 5), format);
}

/// Halfway between two neighbours in a narrower format, whose subnormals and limit count too.
APInt narrowerTie(Random& random, const fltSemantics& format) {
  const fltSemantics& narrow = *std::array{&APFloat::IEEEhalf(), &APFloat::BFloat(),
                                           &APFloat::IEEEsingle()}[random.below(3)];
  APFloat low(narrow, random.below(2) == 0 ? special(random, narrow) : moderate(random, narrow));
  if (!low.isFinite()) low = APFloat::getLargest(narrow);
  int exponent = low.isNormal() ? ilogb(low) : APFloat::semanticsMinExponent(narrow);
  double half = std::ldexp(1.0, exponent - int(APFloat::semanticsPrecision(narrow)));
  return nudged(random, bitsOf(low.convertToDouble() + half, format));
}

APInt magnitude(Random& random, const fltSemantics& format) {
  unsigned width = APFloat::getSizeInBits(format), precision = APFloat::semanticsPrecision(format);
  switch (random.below(16)) {
  case 0:
  case 1:
  case 2: return special(random, format);
  case 3:
  case 4: return bitsOf(random.below(17), format);
  case 5: return nudged(random, bitsOf(random.below(9) + 0.5, format));
  case 6: {
    std::array<unsigned, 12> limits{7,        8, 15, 16, 24, 31, 32, 63, 64, 127, precision - 1,
                                    precision};
    return nudged(random,
                  bitsOf(std::ldexp(1.0, int(limits[random.below(limits.size())])), format));
  }
  case 7: return narrowerTie(random, format);
  case 8: return randomBits(random, width).lshr(width - 1 - random.below(precision));
  case 9: return randomBits(random, width);
  default: return moderate(random, format);
  }
}

} // namespace

Draw floatEdges(const fltSemantics& format) {
  return [&format](Random& random) {
    APInt bits = magnitude(random, format);
    bits.setBitVal(bits.getBitWidth() - 1, random.below(5) < 2);
    return bits;
  };
}

Follow nearFloat(const fltSemantics& format) {
  return [&format](Random& random, const APInt& other) {
    APInt sign = APInt::getSignMask(other.getBitWidth());
    switch (random.below(8)) {
    case 0: return other;
    case 1: return nudged(random, other);
    case 2: return other ^ sign;
    case 3: return nudged(random, other) ^ sign;
    default: return floatEdges(format)(random);
    }
  };
}

Draw fittingInteger(const fltSemantics& format, unsigned width, bool isSigned) {
  return [=, &format](Random& random) {
    APFloat value(format);
    value.convertFromAPInt(edgeBits(random, width), isSigned, RoundingMode::TowardZero);
    double fraction = std::array{0.0, 0.0, 0.25, 0.5, 0.5, 0.99}[random.below(6)];
    bool isNegative = value.isZero() ? random.below(2) == 0 : value.isNegative();
    value.add(converted(APFloat(isNegative ? -fraction : fraction), format),
              RoundingMode::TowardZero);
    return value.bitcastToAPInt();
  };
}

Draw roundingTo(const fltSemantics& format, unsigned width) {
  return [=, precision = APFloat::semanticsPrecision(format)](Random& random) {
    if (width <= precision || random.below(2) == 0) return edgeBits(random, width);
    APInt tie = randomBits(random, width).getLoBits(precision + 1) | 1;
    tie.setBit(precision);
    tie = nudged(random, tie.shl(random.below(width - precision)));
    return random.below(3) == 0 ? -tie : tie;
  };
}

Draw floatsAmong(const fltSemantics& format, std::vector<double> numbers) {
  return [&format, numbers = std::move(numbers)](Random& random) {
    return bitsOf(numbers[random.below(numbers.size())], format);
  };
}

} // namespace lanediff::generators
