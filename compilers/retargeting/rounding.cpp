// Arithmetic and conversions with a directed rounding. The result is rounded to nearest, and steps
// to its neighbour if the exact error says so.
#include "compilers/retargeting/lowerings.h"

#include <llvm/IR/FPEnv.h>

using namespace llvm;

namespace lanediff::retargeting {
namespace {

RoundingMode roundingOf(const Site& site) {
  return site.has("rz")   ? RoundingMode::TowardZero
         : site.has("rm") ? RoundingMode::TowardNegative
                          : RoundingMode::TowardPositive;
}

/// `excess` has the sign of the exact value less `nearest`.
Value* corrected(Site& site, Value* nearest, Value* excess, RoundingMode rounding) {
  Type* bits = site.getIntNTy(nearest->getType()->getPrimitiveSizeInBits());
  Value *pattern = site.CreateBitCast(nearest, bits),
        *zero = ConstantFP::getZero(excess->getType());
  Value* isNegative = site.CreateIsNeg(pattern);
  Value *isLow = site.CreateFCmpOGT(excess, zero), *isHigh = site.CreateFCmpOLT(excess, zero);
  Value* goesUp = rounding == RoundingMode::TowardZero
                      ? isNegative
                      : site.getInt1(rounding == RoundingMode::TowardPositive);
  Value* moves = site.CreateSelect(goesUp, isLow, isHigh);
  Value* step = site.CreateSelect(site.CreateXor(goesUp, isNegative), ConstantInt::get(bits, 1),
                                  Constant::getAllOnesValue(bits));
  return site.CreateSelect(
      moves, site.CreateBitCast(site.CreateAdd(pattern, step), nearest->getType()), nearest);
}

/// Of `wide` and a much smaller `tail`.
Value* narrowed(Site& site, Value* wide, Value* tail, Type* type, RoundingMode rounding) {
  Value* nearest = site.CreateFPTrunc(wide, type);
  Value* excess = site.CreateFSub(wide, site.CreateFPExt(nearest, wide->getType()));
  return corrected(site, nearest, tail ? site.CreateFAdd(excess, tail) : excess, rounding);
}

/// A product of floats is exact in a double, and Knuth's two-sum gives the error of the sum.
Value* multiplyAndAdd(Site& site) {
  SmallVector<Value*, 3> in;
  for (Value* argument : site.call.args())
    in.push_back(site.CreateFPExt(flushed(site, argument), site.getDoubleTy()));
  RoundingMode rounding = roundingOf(site);
  Value* a = site.has("add") ? in[0] : site.CreateFMul(in[0], in[1]);
  if (site.has("mul")) return flushed(site, narrowed(site, a, nullptr, site.type(), rounding));
  Value *b = in.back(), *sum = site.CreateFAdd(a, b), *share = site.CreateFSub(sum, a);
  Value* ofFirst = site.CreateFSub(a, site.CreateFSub(sum, share));
  Value* tail = site.CreateFAdd(ofFirst, site.CreateFSub(b, share));
  // Downwards, an exact zero is negative unless both terms are positive.
  if (rounding == RoundingMode::TowardNegative)
    sum = site.CreateFNeg(site.CreateFSub(site.CreateFNeg(a), b));
  return flushed(site, narrowed(site, sum, tail, site.type(), rounding));
}

} // namespace

void addRoundingLowerings(Lowerings& table) {
  table.add("(add|mul|fma).r[zmp](.ftz)?.f", multiplyAndAdd);
  table.add("(d2f|f2b?f16).r[zmp](.ftz)?", [](Site& site) {
    return flushed(site, narrowed(site, site.arg(0), nullptr, site.type(), roundingOf(site)));
  });
  table.add("llvm.fptrunc.round.b?f[0-9]+.*", [](Site& site) -> Value* {
    const auto* mode = cast<MDString>(cast<MetadataAsValue>(site.arg(1))->getMetadata());
    RoundingMode rounding = *convertStrToRoundingMode(mode->getString());
    if (rounding == RoundingMode::NearestTiesToEven)
      return site.CreateFPTrunc(site.arg(0), site.type());
    return rounding == RoundingMode::NearestTiesToAway
               ? nullptr
               : narrowed(site, site.arg(0), nullptr, site.type(), rounding);
  });
}

} // namespace lanediff::retargeting
