// Carries and borrows, which backends fold into add-with-carry.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

struct Sum {
  Value *result, *carry;
};

Sum withCarryOut(Builder& b, Builder::Opcode opcode, Value* left, Value* right) {
  if (b.choose.chance(35)) {
    Value* result = b.CreateBinOp(opcode, left, right);
    return {result, opcode == Add ? b.CreateICmpULT(result, left) : b.CreateICmpULT(left, right)};
  }
  Value* both = b.CreateBinaryIntrinsic(
      opcode == Add ? Intrinsic::uadd_with_overflow : Intrinsic::usub_with_overflow, left, right);
  return {b.CreateExtractValue(both, 0), b.CreateExtractValue(both, 1)};
}

Type* limb(Builder& b) { return b.choose.chance(60) ? b.getInt32Ty() : b.type(8, 64); }

constexpr Feature features[] = {
    {"carry-chain", 5,
     [](Builder& b) {
       Type* type = limb(b);
       Builder::Opcode opcode = b.choose.oneOf({Add, Add, Sub});
       auto direction = [&] { return b.choose.chance(90) ? opcode : opcode == Add ? Sub : Add; };
       auto [low, otherLow] = b.pair(type);
       Sum sum = withCarryOut(b, opcode, low, otherLow);
       for (unsigned limbs = b.choose.between(1, 2); limbs > 0; --limbs) {
         if (b.choose.chance(40)) b.output(sum.result);
         auto [left, right] = b.pair(type);
         Value* carryIn = b.CreateIntCast(sum.carry, type, b.choose.chance(10));
         if (b.choose.chance(25)) std::swap(right, carryIn);
         Sum first = withCarryOut(b, direction(), left, right);
         sum = withCarryOut(b, direction(), first.result, carryIn);
         if (b.choose.chance(60)) sum.carry = b.op({b.mostly(Or), first.carry, sum.carry});
       }
       b.output(sum.result);
       return sum.carry;
     }},
    {"add-condition", 4,
     [](Builder& b) {
       Type* type = limb(b);
       Value* value = b.value(type);
       auto step = [&](Value* other) { value = b.op({b.choose.oneOf({Add, Sub}), value, other}); };
       if (b.choose.chance(50)) step(b.operand(type));
       step(b.resize({b.condition(type), type, b.choose.chance(40)}));
       if (b.choose.chance(50)) step(b.operand(type));
       return value;
     }},
    {"operate-on-halves", 3,
     [](Builder& b) {
       Type *half = limb(b), *whole = half->getExtendedType();
       auto join = [&] {
         Value* high = b.op({Shl, b.resize({b.operand(half), whole, false}), widthOf(half)});
         return b.op({b.mostly(Or), high, b.resize({b.value(half), whole, b.choose.chance(10)})});
       };
       Value* result =
           b.choose.chance(30)
               ? b.op({b.anyShift(), join(), b.index(whole, widthOf(whole))})
               : b.op({b.anyArithmetic(), join(), b.choose.chance(50) ? join() : b.operand(whole)});
       if (b.choose.chance(50)) return result;
       return b.resize({b.op({LShr, result, widthOf(half)}), half, false});
     }},
};

} // namespace

extern constinit const Family carryFeatures = features;

} // namespace lanediff::generators
