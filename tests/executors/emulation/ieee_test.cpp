// Holds the IEEE helpers against APFloat, and square roots against exact squares.
#include "core/random.h"
#include "executors/emulation/ieee.h"

#include <gtest/gtest.h>
#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

namespace lanediff::emulation::ieee {
namespace {

using llvm::APFloat;
using llvm::APInt;

constexpr Format formats[] = {binary16, bfloat16, binary32, binary64};
constexpr std::pair<Rounding, llvm::RoundingMode> modes[] = {
    {Rounding::NearestEven, APFloat::rmNearestTiesToEven},
    {Rounding::TowardZero, APFloat::rmTowardZero},
    {Rounding::Down, APFloat::rmTowardNegative},
    {Rounding::Up, APFloat::rmTowardPositive}};

const llvm::fltSemantics& semanticsOf(Format format) {
  if (format == binary16) return APFloat::IEEEhalf();
  if (format == bfloat16) return APFloat::BFloat();
  return format == binary32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

APFloat number(Format format, uint64_t bits) {
  return {semanticsOf(format), APInt(format.width(), bits)};
}

uint64_t bitsOf(const APFloat& a) {
  return (a.isNaN() ? APFloat::getQNaN(a.getSemantics()) : a).bitcastToAPInt().getZExtValue();
}

APFloat converted(APFloat a, const llvm::fltSemantics& to, llvm::RoundingMode mode) {
  bool inexact = false;
  a.convert(to, mode, &inexact);
  return a;
}

/// Favours the ends of the exponent range, exponents near zero, and fractions that make ties.
uint64_t draw(Format format, Random& random) {
  uint64_t top = 2 * format.bias() + 1, mask = format.smallestNormal() - 1;
  uint64_t exponents[] = {random.below(2), top - random.below(2), random.below(top),
                          uint64_t{format.bias() + random.below(28) - 14U},
                          uint64_t{format.bias() + random.below(2)}};
  uint64_t fractions[] = {0, mask, random.next(), random.next() << random.below(format.width()),
                          uint64_t{1} << random.below(format.fractionBits)};
  return random.below(2) * format.signBit() | exponents[random.below(5)] << format.fractionBits |
         (fractions[random.below(5)] & mask);
}

template <class Check> void forRandomOperands(Check check) {
  Random random(1);
  for (Format format : formats)
    for (auto [mode, theirs] : modes)
      for (int i = 0; i < 5000 && !testing::Test::HasFailure(); ++i)
        check(format, mode, theirs, random);
}

void checkConversionsFrom(Format from, uint64_t a, Rounding mode, llvm::RoundingMode theirs) {
  for (Format to : formats)
    EXPECT_EQ(convert(to, from, a, mode),
              bitsOf(converted(number(from, a), semanticsOf(to), theirs)))
        << a;
  for (unsigned width : {8, 64}) {
    bool exact = false;
    llvm::APSInt asSigned(width, false), asUnsigned(width, true);
    number(from, a).convertToInteger(asSigned, theirs, &exact);
    number(from, a).convertToInteger(asUnsigned, theirs, &exact);
    EXPECT_EQ(toSigned(from, a, width, mode), asSigned.getSExtValue()) << a;
    EXPECT_EQ(toUnsigned(from, a, width, mode), asUnsigned.getZExtValue()) << a;
  }
  APFloat integral = number(from, a);
  integral.roundToIntegral(theirs);
  EXPECT_EQ(roundToIntegral(from, a, mode), bitsOf(integral)) << a;
}

TEST(Ieee, Arithmetic) {
  forRandomOperands([](Format format, Rounding mode, llvm::RoundingMode theirs, Random& random) {
    uint64_t a = draw(format, random), b = draw(format, random), c = draw(format, random);
    if (random.below(4) == 0) c = format.negate(multiply(format, a, b));
    APFloat x = number(format, a), y = number(format, b), sum = x, product = x, ratio = x,
            fused = x;
    sum.add(y, theirs);
    product.multiply(y, theirs);
    ratio.divide(y, theirs);
    fused.fusedMultiplyAdd(y, number(format, c), theirs);
    EXPECT_EQ(add(format, a, b, mode), bitsOf(sum)) << a << " " << b;
    EXPECT_EQ(multiply(format, a, b, mode), bitsOf(product)) << a << " " << b;
    EXPECT_EQ(divide(format, a, b, mode), bitsOf(ratio)) << a << " " << b;
    EXPECT_EQ(fma(format, a, b, c, mode), bitsOf(fused)) << a << " " << b << " " << c;
    int scale = int(random.below(4 * format.bias())) - 2 * format.bias();
    APFloat wide = converted(x, APFloat::IEEEquad(), theirs);
    EXPECT_EQ(ldexp(format, a, scale, mode),
              bitsOf(converted(scalbn(wide, scale, theirs), semanticsOf(format), theirs)))
        << a << " " << scale;
  });
}

TEST(Ieee, DirectedSquareRootsAreNeighboursThatEncloseTheRoot) {
  forRandomOperands([](Format format, Rounding, llvm::RoundingMode theirs, Random& random) {
    uint64_t a = format.abs(draw(format, random));
    if (!format.isFinite(a)) return;
    auto quad = [&](uint64_t x) {
      return converted(number(format, x), APFloat::IEEEquad(), theirs);
    };
    uint64_t below = squareRoot(format, a, Rounding::Down);
    uint64_t above = squareRoot(format, a, Rounding::Up);
    EXPECT_TRUE(quad(below) * quad(below) <= quad(a) &&
                quad(a) < quad(below + 1) * quad(below + 1));
    EXPECT_EQ(above, quad(below) * quad(below) == quad(a) ? below : below + 1);
    APFloat middle = scalbn(quad(below) + quad(above), -1, theirs);
    EXPECT_EQ(squareRoot(format, a), middle * middle < quad(a) ? above : below);
  });
}

TEST(Ieee, Conversions) {
  forRandomOperands([](Format format, Rounding mode, llvm::RoundingMode theirs, Random& random) {
    checkConversionsFrom(format, draw(format, random), mode, theirs);
    uint64_t integer = random.next() >> random.below(64) << random.below(64);
    APFloat expected(semanticsOf(format));
    expected.convertFromAPInt(APInt(64, integer), /*IsSigned=*/true, theirs);
    EXPECT_EQ(fromSigned(format, int64_t(integer), mode), bitsOf(expected)) << integer;
    expected.convertFromAPInt(APInt(64, integer), /*IsSigned=*/false, theirs);
    EXPECT_EQ(fromUnsigned(format, integer, mode), bitsOf(expected)) << integer;
  });
}

TEST(Ieee, ConversionsOfEveryHalfAndBfloat) {
  for (Format format : {binary16, bfloat16})
    for (auto [mode, theirs] : modes)
      for (uint64_t a = 0; a <= 0xffff && !HasFailure(); ++a)
        checkConversionsFrom(format, a, mode, theirs);
}

} // namespace
} // namespace lanediff::emulation::ieee
