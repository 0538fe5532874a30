// Division and remainder. Their inputs, not guard code, keep them defined.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

struct Division {
  Builder::Opcode opcode;
  bool isSigned;
};

Division anyDivision(Builder& b) {
  return b.choose.oneOf<Division>({{UDiv, false}, {URem, false}, {SDiv, true}, {SRem, true}});
}

/// Each lane expands to dozens of instructions, and past 64 bits to a loop.
Type* affordable(Builder& b, unsigned fewestBits = 1) {
  Type* type = b.type(fewestBits, b.choose.chance(12) ? 128 : 64);
  return lanesOf(type) * widthOf(type) > 64 || lanesOf(type) > 4 ? type->getScalarType() : type;
}

Draw divisors(unsigned width) {
  return [=](Random& random) {
    APInt small = APInt(8, 1 + random.below(12)).zextOrTrunc(width);
    return random.below(4) == 0 && !small.isZero() ? small : nonZero(width)(random);
  };
}

enum class MinByMinusOne { Avoided, Included };

/// Often a multiple of the divisor or next to one, where an estimated quotient is off by one.
Follow dividends(bool isSigned, MinByMinusOne overflow) {
  return [=](Random& random, const APInt& divisor) {
    unsigned width = divisor.getBitWidth();
    APInt value = edgeBits(random, width);
    if (random.below(2) == 0) {
      if (random.below(2) == 0)
        value = APInt::getLowBitsSet(width, width - isSigned) - random.below(64);
      value -= isSigned ? value.srem(divisor) : value.urem(divisor);
      value -= random.below(2);
    }
    if (isSigned && divisor.isAllOnes() && overflow == MinByMinusOne::Included &&
        random.below(2) == 0)
      return APInt::getSignedMinValue(width);
    if (isSigned && divisor.isAllOnes() && overflow == MinByMinusOne::Avoided &&
        value.isMinSignedValue())
      ++value;
    return value;
  };
}

Operands divisible(Builder& b, Type* type, bool isSigned, MinByMinusOne overflow) {
  auto [divisor, dividend] =
      b.related(type, divisors(widthOf(type)), dividends(isSigned, overflow));
  return {dividend, divisor};
}

constexpr Feature features[] = {
    {"divide", 3,
     [](Builder& b) {
       auto [opcode, isSigned] = anyDivision(b);
       auto [dividend, divisor] = divisible(b, affordable(b), isSigned, MinByMinusOne::Avoided);
       if (b.choose.chance(20))
         b.output(b.op({isSigned ? b.choose.oneOf({SDiv, SRem}) : b.choose.oneOf({UDiv, URem}),
                        dividend, divisor}));
       return b.op({opcode, dividend, divisor});
     }},
    {"divide-by-constant", 3,
     [](Builder& b) {
       Type* type = affordable(b, 3);
       unsigned width = widthOf(type);
       Draw safe = [=](Random& random) {
         APInt divisor = divisors(width)(random);
         return divisor.isAllOnes() ? divisor - 1 : divisor;
       };
       Value* result =
           b.op({anyDivision(b).opcode, b.value(type), b.input(type, safe, Spread::Constant)});
       if (b.choose.chance(80)) return result;
       return b.compare({CmpInst::ICMP_EQ, result, Constant::getNullValue(type)});
     }},
    {"divide-extended", 3,
     [](Builder& b) {
       Type *wide = affordable(b, 2), *narrow = b.narrower(wide);
       auto [opcode, isSigned] = anyDivision(b);
       bool signExtends = isSigned != b.choose.chance(15);
       auto [dividend, divisor] = divisible(b, narrow, signExtends, MinByMinusOne::Included);
       return b.op({opcode, b.CreateIntCast(dividend, wide, signExtends),
                    b.CreateIntCast(divisor, wide, signExtends)});
     }},
    {"divide-masked", 3,
     [](Builder& b) {
       // Backends take a shorter way when they see that few bits are used.
       Type* type = affordable(b, 16);
       unsigned width = widthOf(type);
       unsigned bits =
           std::min<unsigned>(width - 1, b.choose.oneOf({8, 16, 22, 23, 24, 24, 25, 31, 32, 33}));
       auto [opcode, isSigned] = anyDivision(b);
       Follow follow = dividends(isSigned, MinByMinusOne::Included);
       auto dirty = [=](Random& random, const APInt& low) {
         return low.zext(width) | randomBits(random, width).shl(bits);
       };
       auto [divisor, dividend] = b.related(
           type, [&](Random& random) { return dirty(random, divisors(bits)(random)); },
           [&](Random& random, const APInt& by) {
             return dirty(random, follow(random, by.trunc(bits)));
           });
       auto clean = [&](Value* value) {
         if (!isSigned) return b.CreateAnd(value, APInt::getLowBitsSet(width, bits));
         return b.CreateAShr(b.CreateShl(value, width - bits), width - bits);
       };
       return b.op({opcode, clean(dividend), clean(divisor)});
     }},
    {"divide-exactly", 1,
     [](Builder& b) {
       Type* type = affordable(b, 2);
       bool isSigned = b.choose.chance(50);
       auto [divisor, dividend] =
           b.related(type, divisors(widthOf(type)), [&](Random& random, const APInt& by) {
             APInt value = dividends(isSigned, MinByMinusOne::Avoided)(random, by);
             return value - (isSigned ? value.srem(by) : value.urem(by));
           });
       return isSigned ? b.CreateExactSDiv(dividend, divisor)
                       : b.CreateExactUDiv(dividend, divisor);
     }},
    {"divide-computed", 1,
     [](Builder& b) {
       Type* type = affordable(b, 3);
       Value* one = ConstantInt::get(type, 1);
       Value* divisor = b.choose.chance(50) ? b.CreateShl(one, b.index(type, widthOf(type)))
                                            : b.CreateOr(b.CreateLShr(b.defined(type), 1), one);
       return b.op({anyDivision(b).opcode, b.value(type), divisor});
     }},
};

} // namespace

extern constinit const Family divisionFeatures = features;

} // namespace lanediff::generators
