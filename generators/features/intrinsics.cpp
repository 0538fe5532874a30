// LangRef's integer intrinsics.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

Value* binary(Builder& b, std::initializer_list<Intrinsic::ID> ids) {
  auto [left, right] = b.pair(b.type());
  return b.CreateBinaryIntrinsic(b.choose.oneOf(ids), left, right);
}

Value* countZeros(Builder& b, Value* value, bool zeroIsPoison) {
  return b.CreateBinaryIntrinsic(b.choose.oneOf({Intrinsic::ctlz, Intrinsic::cttz}), value,
                                 b.getInt1(zeroIsPoison));
}

constexpr Feature features[] = {
    {"ctpop", 3,
     [](Builder& b) -> Value* {
       Value* count = b.CreateUnaryIntrinsic(Intrinsic::ctpop, b.value(b.type()));
       if (b.choose.chance(60)) return count;
       return b.op({b.anyArithmetic(), count, b.operand(count->getType())});
     }},
    {"count-zeros", 3,
     [](Builder& b) {
       Value* value = b.value(b.type());
       return countZeros(b, value, b.choose.chance(40));
     }},
    {"guarded-count-zeros", 3,
     [](Builder& b) {
       Type* type = b.type(2);
       Value* value = b.value(type);
       bool isEqual = b.choose.chance(50);
       Value* guard = b.compare(
           {isEqual ? CmpInst::ICMP_EQ : CmpInst::ICMP_NE, value, Constant::getNullValue(type)});
       Value* count = countZeros(b, value, b.choose.chance(40));
       Value* otherwise =
           b.choose.oneOf<Value*>({Constant::getAllOnesValue(type),
                                   ConstantInt::get(type, widthOf(type)), b.constant(type)});
       return b.CreateSelect(guard, isEqual ? otherwise : count, isEqual ? count : otherwise);
     }},
    {"bitreverse", 2,
     [](Builder& b) -> Value* {
       return b.CreateUnaryIntrinsic(Intrinsic::bitreverse, b.value(b.type()));
     }},
    {"bswap", 3,
     [](Builder& b) -> Value* {
       Type* type = b.type(9);
       return b.CreateUnaryIntrinsic(Intrinsic::bswap,
                                     b.value(type->getWithNewBitWidth(alignTo(widthOf(type), 16))));
     }},
    {"abs", 3,
     [](Builder& b) {
       Value* value = b.value(b.type());
       return b.CreateBinaryIntrinsic(Intrinsic::abs, value, b.getInt1(b.choose.chance(40)));
     }},
    {"funnel-shift", 6,
     [](Builder& b) -> Value* {
       Type* type = b.type();
       Value* high = b.value(type);
       Value* low = b.choose.chance(35) ? high : b.operand(type);
       if (b.choose.chance(20)) std::swap(high, low);
       Value* amount = b.choose.chance(60) ? b.index(type, widthOf(type)) : b.operand(type);
       return b.CreateIntrinsic(b.choose.oneOf({Intrinsic::fshl, Intrinsic::fshr}), {type},
                                {high, low, amount});
     }},
    {"saturating", 5,
     [](Builder& b) {
       return binary(
           b, {Intrinsic::sadd_sat, Intrinsic::uadd_sat, Intrinsic::ssub_sat, Intrinsic::usub_sat});
     }},
    {"saturating-shift", 2,
     [](Builder& b) {
       Type* type = b.type();
       Intrinsic::ID id = b.choose.oneOf({Intrinsic::sshl_sat, Intrinsic::ushl_sat});
       Value* value = b.value(type);
       return b.CreateBinaryIntrinsic(id, value, b.index(type, widthOf(type)));
     }},
    {"min-max", 4,
     [](Builder& b) {
       return binary(b, {Intrinsic::smin, Intrinsic::smax, Intrinsic::umin, Intrinsic::umax});
     }},
    {"with-overflow", 5,
     [](Builder& b) {
       Value* both = binary(b, {Intrinsic::sadd_with_overflow, Intrinsic::uadd_with_overflow,
                                Intrinsic::ssub_with_overflow, Intrinsic::usub_with_overflow,
                                Intrinsic::smul_with_overflow, Intrinsic::umul_with_overflow});
       Value *result = b.CreateExtractValue(both, 0), *overflow = b.CreateExtractValue(both, 1);
       if (b.choose.chance(30))
         return b.CreateSelect(overflow, b.operand(result->getType()), result);
       if (b.choose.chance(60)) b.output(result);
       return overflow;
     }},
    {"three-way-compare", 2,
     [](Builder& b) -> Value* {
       Type* type = b.type();
       auto [left, right] = b.pair(type);
       Type* result = type->getWithNewBitWidth(b.choose.oneOf({2, 8, 16, 32}));
       return b.CreateIntrinsic(result, b.choose.oneOf({Intrinsic::scmp, Intrinsic::ucmp}),
                                {left, right});
     },
     given<Intrinsic::scmp>},
};

} // namespace

extern constinit const Family intrinsicFeatures = features;

} // namespace lanediff::generators
