// Integers of more than 128 bits, which passes expand before the selector sees them.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

Type* wideType(Builder& b) { return b.getIntNTy(b.choose.oneOf({129, 160, 192, 255, 256, 256})); }

/// A narrow input, extended and moved to any position.
Value* wideValue(Builder& b, Type* type) {
  Value* narrow = b.defined(b.getIntNTy(b.choose.oneOf({32, 64, 128})));
  Value* value = b.CreateIntCast(narrow, type, b.choose.chance(50));
  if (b.choose.chance(25)) return value;
  return b.CreateShl(value, b.CreateZExt(b.index(b.getInt32Ty(), widthOf(type)), type));
}

/// Outputs the upper bits, and returns the lower.
Value* inHalves(Builder& b, Value* value) {
  b.output(b.CreateTrunc(b.CreateLShr(value, 128), b.getInt128Ty()));
  return b.CreateTrunc(value, b.getInt128Ty());
}

constexpr Feature features[] = {
    {"wide-arithmetic", 1,
     [](Builder& b) {
       Type* type = wideType(b);
       Value *left = wideValue(b, type), *right = wideValue(b, type);
       switch (b.choose.below(8)) {
       case 0: {
         Builder::Opcode division = b.choose.oneOf({UDiv, SDiv, URem, SRem});
         // The divisor is positive, and its lowest bit is set.
         return inHalves(b, b.CreateBinOp(division, left, b.CreateOr(b.CreateLShr(right, 1), 1)));
       }
       case 1: return b.CreateICmp(b.anyPredicate(), left, right);
       case 2:
       case 3: {
         Builder::Opcode shift = b.anyShift();
         Value* value = b.CreateXor(left, right);
         Value* amount = b.CreateZExt(b.index(b.getInt32Ty(), widthOf(type)), type);
         return inHalves(b, b.CreateBinOp(shift, value, amount));
       }
       default: return inHalves(b, b.CreateBinOp(b.anyArithmetic(), left, right));
       }
     }},
    {"wide-conversion", 1,
     [](Builder& b) {
       Type *type = wideType(b), *floats = b.floatsLike(type);
       bool isSigned = b.choose.chance(50);
       if (b.choose.chance(50))
         return b.CreateCast(isSigned ? Instruction::SIToFP : Instruction::UIToFP,
                             wideValue(b, type), floats);
       Value* value =
           b.input(floats, fittingInteger(formatOf(floats), widthOf(type), isSigned), b.spread());
       if (b.rarely())
         return inHalves(
             b, b.CreateIntrinsic(type, isSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat,
                                  {value}));
       return inHalves(
           b, b.CreateCast(isSigned ? Instruction::FPToSI : Instruction::FPToUI, value, type));
     }},
};

} // namespace

extern constinit const Family wideIntegerFeatures = features;

} // namespace lanediff::generators
