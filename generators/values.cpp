#include "generators/values.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

APInt small(unsigned width, int64_t value) {
  return {width, uint64_t(value), /*isSigned=*/true, /*implicitTrunc=*/true};
}

/// The value, or one next to it.
APInt nudged(Random& random, const APInt& value) {
  return value + small(value.getBitWidth(), int(random.below(3)) - 1);
}

APInt extreme(Random& random, unsigned width) {
  switch (random.below(8)) {
  case 0: return APInt::getZero(width);
  case 1: return small(width, 1);
  case 2:
  case 3: return APInt::getAllOnes(width);
  case 4:
  case 5: return APInt::getSignedMinValue(width);
  case 6: return APInt::getSignedMaxValue(width);
  default: return APInt::getSignedMinValue(width) + 1;
  }
}

/// An edge of a narrower type, under clean, sign or dirty high bits.
APInt narrowEdge(Random& random, unsigned width) {
  unsigned narrow = std::min(width, std::array{8U, 16U, 24U, 32U, 64U}[random.below(5)]);
  APInt low = nudged(random, extreme(random, narrow));
  switch (random.below(3)) {
  case 0: return low.zext(width);
  case 1: return low.sext(width);
  default: return randomBits(random, width).shl(narrow) | low.zext(width);
  }
}

APInt edgeInEachPart(Random& random, unsigned width) {
  unsigned part = 8U << random.below(3);
  APInt bits(alignTo(width, part), 0);
  for (unsigned at = 0; at < width; at += part)
    bits.insertBits(random.below(3) == 0 ? randomBits(random, part) : extreme(random, part), at);
  return bits.trunc(width);
}

} // namespace

APInt randomBits(Random& random, unsigned width) {
  if (width <= 64) return small(width, int64_t(random.next()));
  SmallVector<uint64_t> words(divideCeil(width, 64));
  for (uint64_t& word : words) word = random.next();
  return {width, words};
}

APInt edgeBits(Random& random, unsigned width) {
  switch (random.below(16)) {
  case 0:
  case 1:
  case 2: return extreme(random, width);
  case 3:
  case 4: return small(width, int(random.below(48)) - 12);
  case 5: return nudged(random, APInt::getOneBitSet(width, random.below(width)));
  case 6: return nudged(random, -APInt::getOneBitSet(width, random.below(width)));
  case 7: return APInt::getLowBitsSet(width, random.below(width) + 1).shl(random.below(width));
  case 8: return narrowEdge(random, width);
  case 9: return edgeInEachPart(random, width);
  case 10: return randomBits(random, width).lshr(random.below(width));
  case 11: return randomBits(random, width).ashr(random.below(width));
  default: return randomBits(random, width);
  }
}

Draw edges(unsigned width) {
  return [=](Random& random) { return edgeBits(random, width); };
}

Draw nonZero(unsigned width) {
  return [=](Random& random) {
    APInt value = edgeBits(random, width);
    return value.isZero() ? ~value : value;
  };
}

Draw below(unsigned width, uint64_t bound) {
  return [=](Random& random) {
    switch (random.below(8)) {
    case 0: return small(width, 0);
    case 1: return small(width, int64_t(bound - 1));
    case 2: return small(width, random.below(divideCeil(bound, 8)) * 8);
    default: return small(width, random.below(bound));
    }
  };
}

APInt near(Random& random, const APInt& other) {
  unsigned width = other.getBitWidth();
  switch (random.below(8)) {
  case 0: return other;
  case 1: return nudged(random, other);
  case 2: return nudged(random, ~other);
  case 3: return other ^ APInt::getOneBitSet(width, random.below(width));
  default: return edgeBits(random, width);
  }
}

Follow satisfying(std::function<bool(const APInt&, const APInt&)> holds) {
  return [holds = std::move(holds)](Random& random, const APInt& other) {
    unsigned width = other.getBitWidth();
    APInt value = edgeBits(random, width);
    // Zero satisfies nearly everything and shows nearly nothing, so it is kept for the last tries.
    auto isGood = [&](unsigned tries) {
      return holds(value, other) && (tries == 0 || tries > 12 || !value.isZero());
    };
    for (unsigned tries = 0; tries < 24 && !isGood(tries); ++tries) {
      value = edgeBits(random, width);
      unsigned by =
          other.ult(width) && random.below(2) == 0 ? other.getZExtValue() : random.below(width);
      switch (random.below(6)) {
      case 0: value.lshrInPlace(by); break;
      case 1: value.ashrInPlace(by); break;
      case 2: value <<= by; break;
      case 3: value &= ~other; break;
      default: break;
      }
    }
    return value;
  };
}

} // namespace lanediff::generators
