// Comparisons and selects, and the idioms that become min, max, abs and the like.
#include "generators/feature.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

Value* minOrMax(Builder& b, Value* left, Value* right, bool isSigned, bool isMin) {
  Intrinsic::ID id = isSigned ? (isMin ? Intrinsic::smin : Intrinsic::smax)
                              : (isMin ? Intrinsic::umin : Intrinsic::umax);
  if (b.choose.chance(65)) return b.CreateBinaryIntrinsic(id, left, right);
  return b.CreateSelect(b.compare({MinMaxIntrinsic::getPredicate(id), left, right}), left, right);
}

/// The constants that selects are turned into arithmetic for.
Value* smallConstant(Builder& b, Type* type) {
  return ConstantInt::getSigned(type, b.choose.oneOf({0, 0, 1, -1, 2}), /*ImplicitTrunc=*/true);
}

constexpr Feature features[] = {
    {"compare", 5,
     [](Builder& b) {
       Type* type = b.type();
       return b.resize({b.condition(type), type, b.choose.chance(50)});
     }},
    {"select", 8,
     [](Builder& b) {
       Type* type = b.type();
       Value* condition = b.condition(b.choose.chance(80) ? type : type->getScalarType());
       auto arm = [&] { return b.choose.chance(25) ? smallConstant(b, type) : b.operand(type); };
       return b.select({condition, arm(), arm()});
     }},
    {"select-compared", 4,
     [](Builder& b) {
       Type* type = b.type();
       auto [left, right] = b.pair(type);
       auto arm = [&](Value* usual) {
         if (b.choose.chance(60)) return usual;
         return b.choose.chance(50) ? smallConstant(b, type)
                                    : b.op({b.anyArithmetic(), left, right});
       };
       return b.select({b.compare({b.anyPredicate(), left, right}), arm(left), arm(right)});
     }},
    {"compare-result", 4,
     [](Builder& b) {
       Type* type = b.type();
       auto [left, right] = b.pair(type);
       Value* result = b.op({b.anyArithmetic(), left, right});
       Value* against =
           b.choose.oneOf({left, right, smallConstant(b, type), smallConstant(b, type)});
       return b.select({b.compare({b.anyPredicate(), result, against}), b.operand(type),
                        b.choose.chance(50) ? result : b.operand(type)});
     }},
    {"compare-extended", 3,
     [](Builder& b) {
       Type *narrow = b.type(1, 64), *wide = b.wider(narrow);
       auto [left, right] = b.pair(narrow);
       return b.compare({b.anyPredicate(), b.resize({left, wide, b.choose.chance(50)}),
                         b.resize({right, wide, b.choose.chance(50)})});
     }},
    {"boolean-logic", 4,
     [](Builder& b) {
       Type* type = b.type();
       Value* result = b.condition(type);
       for (unsigned left = b.choose.between(1, 3); left > 0; --left) {
         Value* other = b.condition(type);
         result = b.choose.chance(70)   ? b.op({b.anyArithmetic(), result, other})
                  : b.choose.chance(50) ? b.CreateLogicalAnd(result, other)
                                        : b.CreateLogicalOr(result, other);
       }
       return b.select({result, b.operand(type), b.operand(type)});
     }},
    {"min-max-chain", 5,
     [](Builder& b) {
       Type* type = b.type();
       bool isSigned = b.choose.chance(50);
       auto [value, other] = b.pair(type);
       for (unsigned left = b.choose.between(1, 3); left > 0; --left) {
         Value* bound = other ? std::exchange(other, nullptr) : b.operand(type);
         bool strays = b.choose.chance(15), isMin = b.choose.chance(50);
         value = minOrMax(b, value, bound, isSigned != strays, isMin);
       }
       return value;
     }},
    {"median", 2,
     [](Builder& b) {
       Type* type = b.type(8, 64);
       bool isSigned = b.choose.chance(50);
       auto pick = [&](Value* left, Value* right, bool isMin) {
         bool flipsSign = b.choose.chance(4), flipsEnd = b.choose.chance(4);
         return minOrMax(b, left, right, isSigned != flipsSign, isMin != flipsEnd);
       };
       auto [x, y] = b.pair(type);
       Value *low = pick(x, y, true), *high = pick(x, y, false);
       return pick(low, pick(high, b.operand(type), true), false);
     }},
    {"clamp-and-truncate", 4,
     [](Builder& b) {
       Type *wide = b.type(2), *narrow = b.narrower(wide);
       unsigned width = widthOf(wide), bits = widthOf(narrow);
       bool toSigned = b.choose.chance(50), isSigned = toSigned || b.choose.chance(70);
       APInt low = toSigned ? APInt::getSignedMinValue(bits).sext(width) : APInt::getZero(width);
       APInt high = APInt::getLowBitsSet(width, bits - toSigned) + b.choose.chance(8);
       Value* value = b.value(wide);
       if (b.choose.chance(40))
         value = b.op({b.choose.oneOf({Add, Sub}), value, b.value(wide)});
       else if (b.choose.chance(40))
         value = b.op({b.mostly(AShr), value, b.index(wide, width)});
       bool minFirst = b.choose.chance(50);
       for (bool isMin : {minFirst, !minFirst})
         value = minOrMax(b, value, ConstantInt::get(wide, isMin ? high : low), isSigned, isMin);
       return b.choose.chance(70) ? b.resize({value, narrow, false}) : value;
     }},
    {"absolute-difference", 3,
     [](Builder& b) {
       Type* type = b.type();
       auto [left, right] = b.pair(type);
       bool isSigned = b.choose.chance(40);
       Value* difference =
           b.choose.chance(50)
               ? b.op({Sub, minOrMax(b, left, right, isSigned, false),
                       minOrMax(b, left, right, isSigned != b.choose.chance(10), true)})
               : b.select(
                     {b.compare({isSigned ? CmpInst::ICMP_SGT : CmpInst::ICMP_UGT, left, right}),
                      b.op({Sub, left, right}), b.op({Sub, right, left})});
       return b.choose.chance(60) ? b.op({b.mostly(Add), difference, b.operand(type)}) : difference;
     }},
    {"sign-mask", 2,
     [](Builder& b) {
       Value* value = b.value(b.type());
       Value* sign = b.op({b.mostly(AShr), value, widthOf(value) - 1});
       return b.op({b.mostly(Sub), b.op({b.mostly(Xor), value, sign}), sign});
     }},
};

} // namespace

extern constinit const Family selectFeatures = features;

} // namespace lanediff::generators
