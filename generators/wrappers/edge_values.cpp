#include "generators/wrappers/edge_values.h"

#include "generators/values.h"

using namespace llvm;

namespace lanediff::wrappers {
namespace {

constexpr unsigned smallRows = 16, extremeCount = 6;

std::array<APInt, extremeCount> extremesOf(Type* type) {
  unsigned width = type->getScalarSizeInBits();
  if (type->isIntegerTy())
    return {bitsOf(type, 0),  bitsOf(type, 1),
            bitsOf(type, -1), APInt::getSignedMinValue(width),
            bitsOf(type, 2),  APInt::getSignedMaxValue(width)};
  const fltSemantics& format = type->getFltSemantics();
  return {bitsOf(type, 0),
          APInt::getSignMask(width),
          bitsOf(type, -1),
          APFloat::getInf(format).bitcastToAPInt(),
          APFloat::getQNaN(format).bitcastToAPInt(),
          APFloat::getLargest(format).bitcastToAPInt()};
}

} // namespace

APInt bitsOf(Type* type, int64_t number) {
  type = type->getScalarType();
  APInt bits(64, number, /*isSigned=*/true);
  if (type->isIntegerTy()) return bits.sextOrTrunc(type->getIntegerBitWidth());
  APFloat value(type->getFltSemantics());
  value.convertFromAPInt(bits, /*IsSigned=*/true, APFloat::rmNearestTiesToEven);
  return value.bitcastToAPInt();
}

Column edgeValues(Type* type, unsigned position) {
  Type* scalar = type->getScalarType();
  generators::Draw draw = scalar->isIntegerTy() ? generators::edges(scalar->getIntegerBitWidth())
                                                : generators::floatEdges(scalar->getFltSemantics());
  return [=, extremes = extremesOf(scalar)](unsigned row, unsigned lane) {
    Random random(row, uint64_t{position} << 32 | lane);
    if (row == 0) return bitsOf(scalar, 1);
    if (row < smallRows) return bitsOf(scalar, random.below(row + 2));
    unsigned pair = row - smallRows;
    if (pair >= extremeCount * extremeCount) return draw(random);
    unsigned choice = position == 0 ? pair : position == 1 ? pair / extremeCount : random.next();
    return extremes[(choice + lane) % extremeCount];
  };
}

} // namespace lanediff::wrappers
