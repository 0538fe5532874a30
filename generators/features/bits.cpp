// Bit fields, guarded shifts and trees of logic.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// `count` low ones, in one of the ways people write that.
Value* lowMask(Builder& b, Type* type) {
  unsigned width = widthOf(type);
  if (b.choose.chance(55))
    return ConstantInt::get(type, APInt::getLowBitsSet(width, b.choose.between(1, width)));
  Value *count = b.index(type, width), *ones = Constant::getAllOnesValue(type);
  switch (b.choose.below(3)) {
  case 0: return b.op({Add, b.op({Shl, ConstantInt::get(type, 1), count}), ones});
  case 1: return b.op({Xor, b.op({Shl, ones, count}), ones});
  default: return b.op({LShr, ones, count});
  }
}

Value* amount(Builder& b, Type* type) { return b.index(type, widthOf(type)); }

constexpr Feature features[] = {
    {"extract-field", 6,
     [](Builder& b) {
       Type* type = b.type(2);
       Value* value = b.value(type);
       Builder::Opcode down = b.choose.oneOf({LShr, AShr});
       switch (b.choose.below(4)) {
       case 0: return b.op({b.mostly(And), b.op({down, value, amount(b, type)}), lowMask(b, type)});
       case 1: return b.op({down, b.op({Shl, value, amount(b, type)}), amount(b, type)});
       case 2: {
         Value* rest =
             b.op({Sub, ConstantInt::get(type, widthOf(type)),
                   b.CreateAdd(b.index(type, widthOf(type) - 1), ConstantInt::get(type, 1))});
         return b.op({down, b.op({Shl, value, rest}), rest});
       }
       default: {
         unsigned low = b.choose.below(widthOf(type));
         unsigned high =
             b.choose.chance(40) ? widthOf(type) : b.choose.between(low + 1, widthOf(type));
         Value* field = b.op(
             {And, value, ConstantInt::get(type, APInt::getBitsSet(widthOf(type), low, high))});
         return b.op({down, field, b.choose.chance(50) ? low : b.choose.below(widthOf(type))});
       }
       }
     }},
    {"insert-field", 3,
     [](Builder& b) {
       Type* type = b.type(2);
       Value* at = amount(b, type);
       Value* mask = b.op({Shl, lowMask(b, type), at});
       return b.op({b.mostly(Or), b.op({And, b.value(type), b.CreateNot(mask)}),
                    b.op({b.mostly(And), b.op({Shl, b.value(type), at}), mask})});
     }},
    {"bit-select", 3,
     [](Builder& b) {
       Type* type = b.type();
       Value *mask = b.operand(type), *x = b.value(type), *y = b.operand(type);
       if (b.choose.chance(50))
         return b.op({b.mostly(Xor), b.op({b.mostly(And), b.op({Xor, x, y}), mask}), y});
       return b.op(
           {b.mostly(Or), b.op({And, x, mask}), b.op({b.mostly(And), y, b.CreateNot(mask)})});
     }},
    {"single-bit", 3,
     [](Builder& b) {
       Type* type = b.type(2);
       Value *value = b.value(type), *bit = b.op({Shl, ConstantInt::get(type, 1), amount(b, type)});
       switch (b.choose.below(4)) {
       case 0: return b.op({b.choose.oneOf({Or, Xor}), value, bit});
       case 1: return b.op({And, value, b.CreateNot(bit)});
       case 2:
         return b.op({b.choose.oneOf({And, Or, Xor}), value, b.op({b.mostly(Sub), value, 1})});
       default:
         return b.compare({b.choose.oneOf({CmpInst::ICMP_EQ, CmpInst::ICMP_NE}),
                           b.op({And, value, bit}),
                           b.choose.chance(70) ? Constant::getNullValue(type) : bit});
       }
     }},
    {"guarded-shift", 5,
     [](Builder& b) {
       // The select discards the lanes where the shift is poison. PTX's shifts clamp, so a
       // backend may drop it, but only if the guard is exactly the right one.
       Type* type = b.type(8);
       unsigned width = widthOf(type);
       Type* counted =
           b.choose.chance(70) ? type : type->getWithNewBitWidth(b.choose.oneOf({8, 32, 64}));
       unsigned countWidth = widthOf(counted);
       Value* count = b.input(
           counted,
           [=](Random& random) {
             APInt value = below(countWidth, width + 2)(random);
             if (random.below(4) == 0) value.setBit(random.below(countWidth));
             return value;
           },
           b.spread());
       Builder::Opcode opcode = b.anyShift();
       Value* value = b.value(type);
       unsigned limit = width - b.choose.chance(15);
       if (b.choose.chance(20))
         return b.op(
             {opcode, value,
              b.CreateZExtOrTrunc(b.CreateBinaryIntrinsic(Intrinsic::umin, count,
                                                          ConstantInt::get(counted, limit - 1)),
                                  type)});
       Value* shifted = b.CreateBinOp(opcode, value, b.CreateZExtOrTrunc(count, type));
       Value* otherwise = opcode == AShr && b.choose.chance(70) ? b.op({AShr, value, width - 1})
                                                                : Constant::getNullValue(type);
       if (b.choose.chance(50))
         return b.CreateSelect(b.CreateICmpULT(count, ConstantInt::get(counted, limit)), shifted,
                               otherwise);
       return b.CreateSelect(b.CreateICmpUGT(count, ConstantInt::get(counted, limit - 1)),
                             otherwise, shifted);
     }},
    {"rotate", 3,
     [](Builder& b) {
       Type* type = b.type(4);
       unsigned width = widthOf(type);
       Value* high = b.value(type);
       Value* low = b.choose.chance(60) ? high : b.value(type);
       Value* count = b.CreateAdd(b.index(type, width - 1), ConstantInt::get(type, 1));
       Value* rest = b.op({Sub, ConstantInt::get(type, width), count});
       if (isPowerOf2_32(width) && b.choose.chance(50)) {
         Value* any = b.value(type);
         count = b.op({And, any, width - 1});
         rest = b.op({And, b.CreateNeg(any), width - 1});
       }
       return b.op({b.mostly(Or), b.op({Shl, high, count}), b.op({b.mostly(LShr), low, rest})});
     }},
    {"logic-tree", 7,
     [](Builder& b) {
       // Operands are drawn from all the nodes so far, so subexpressions are shared.
       Type* type = b.choose.chance(50) ? b.getInt32Ty() : b.type();
       SmallVector<Value*> nodes{b.value(type), b.value(type)};
       if (b.choose.chance(60)) nodes.push_back(b.operand(type));
       for (unsigned left = b.choose.between(3, 8); left > 0; --left) {
         Value* last = b.choose.chance(75) ? nodes.back() : b.choose.among(nodes);
         Value* other = b.choose.among(ArrayRef(nodes).drop_back());
         nodes.push_back(b.choose.chance(20) ? b.CreateNot(last)
                                             : b.op({b.choose.oneOf({And, Or, Xor}), last, other}));
       }
       return nodes.back();
     }},
};

} // namespace

extern constinit const Family bitFeatures = features;

} // namespace lanediff::generators
