// Bytes and halves of words: what becomes prmt, v_perm, SDWA and the dot products.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// Part `index` of a scalar, `bits` wide, extended to `type` in one of the ways people write it.
Value* part(Builder& b, Value* word, unsigned index, unsigned bits, Type* type, bool isSigned) {
  unsigned width = widthOf(word);
  if (width % bits == 0 && width > bits && b.choose.chance(35)) {
    Value* parts = b.CreateBitCast(word, FixedVectorType::get(b.getIntNTy(bits), width / bits));
    return b.resize({b.CreateExtractElement(parts, index), type, isSigned});
  }
  if (isSigned && b.choose.chance(50)) {
    unsigned above = width - (index + 1) * bits;
    return b.resize(
        {b.op({AShr, above == 0 ? word : b.op({Shl, word, above}), width - bits}), type, true});
  }
  Value* low = index == 0 ? word : b.op({b.mostly(LShr), word, index * bits});
  if (!isSigned && b.choose.chance(60))
    return b.resize({b.op({And, low, maxUIntN(bits)}), type, false});
  return b.resize({b.resize({low, b.getIntNTy(bits), false}), type, isSigned});
}

Value* anyPart(Builder& b, Value* word, unsigned bits, Type* type, bool isSigned) {
  return part(b, word, b.choose.below(widthOf(word) / bits), bits, type, isSigned);
}

/// Whole bytes of ones and zeros.
Value* byteMask(Builder& b, Type* type) {
  APInt mask(alignTo(widthOf(type), 8), 0);
  for (unsigned at = 0; at < widthOf(type); at += 8)
    if (b.choose.chance(50)) mask.setBits(at, at + 8);
  return ConstantInt::get(type, mask.trunc(widthOf(type)));
}

Type* word(Builder& b) { return b.getIntNTy(b.choose.oneOf({32, 32, 32, 32, 64, 16})); }

constexpr Feature features[] = {
    {"byte-permute", 5,
     [](Builder& b) {
       Type* type = word(b);
       std::array sources{b.value(type), b.value(word(b))};
       unsigned bits = b.choose.oneOf({8, 8, 16});
       Value* result = nullptr;
       for (unsigned at = 0; at < std::min(widthOf(type), 4 * bits); at += bits) {
         if (result && b.choose.chance(12)) continue;
         Value* source = b.choose.among(sources);
         Value* piece = anyPart(b, source, bits, type, b.choose.chance(8));
         if (at > 0) piece = b.op({Shl, piece, at});
         result = result ? b.op({b.mostly(Or), result, piece}) : piece;
       }
       return result;
     }},
    {"byte-merge", 5,
     [](Builder& b) {
       Type* type = b.type(16, 64);
       auto bytes = [&] { return 8 * b.choose.below(widthOf(type) / 8); };
       auto side = [&] {
         Value* value = b.value(type);
         for (unsigned left = b.choose.between(1, 3); left > 0; --left) switch (b.choose.below(6)) {
           case 0:
           case 1: value = b.op({b.anyShift(), value, bytes()}); break;
           case 2: {
             Intrinsic::ID id = b.choose.oneOf({Intrinsic::fshl, Intrinsic::fshr});
             value = b.CreateIntrinsic(id, {type},
                                       {value, b.value(type), ConstantInt::get(type, bytes())});
             break;
           }
           case 3: value = b.op({Or, value, byteMask(b, type)}); break;
           default: value = b.op({And, value, byteMask(b, type)});
           }
         return value;
       };
       return b.op({b.mostly(Or), side(), side()});
     }},
    {"operate-on-parts", 6,
     [](Builder& b) {
       Type* type = word(b);
       auto operand = [&] {
         Value* source = b.value(word(b));
         unsigned bits = b.choose.oneOf({8, 16});
         return anyPart(b, source, bits, type, b.choose.chance(50));
       };
       Value *left = operand(), *right = b.choose.chance(50) ? operand() : b.operand(type);
       if (b.choose.chance(15)) return b.compare({b.anyPredicate(), left, right});
       Value* result = b.op({b.anyArithmetic(), left, right});
       if (b.choose.chance(60)) return result;
       unsigned bits = b.choose.oneOf({8U, widthOf(type) / 2});
       result = b.op(
           {Shl, b.op({And, result, maxUIntN(bits)}), bits * b.choose.below(widthOf(type) / bits)});
       return b.op({b.mostly(Or), result, b.op({And, b.value(type), byteMask(b, type)})});
     }},
    {"part-of-narrow-result", 3,
     [](Builder& b) {
       // The register's upper half is whatever the narrow operation left there.
       Type *narrow = b.getInt16Ty(), *wide = b.getInt32Ty();
       Value* result = b.op({b.anyArithmetic(), b.value(narrow), b.operand(narrow)});
       Value* piece = b.choose.chance(50) ? b.op({b.anyShift(), result, 8})
                                          : anyPart(b, result, 8, narrow, b.choose.chance(50));
       return b.op(
           {b.anyArithmetic(), b.resize({piece, wide, b.choose.chance(40)}), b.operand(wide)});
     }},
    {"dot-product", 5,
     [](Builder& b) {
       Type* type = b.getIntNTy(b.choose.oneOf({32, 32, 32, 32, 16, 64}));
       unsigned bits = b.choose.oneOf({8, 8, 8, 8, 16, 4});
       Value *left = b.value(b.getInt32Ty()), *right = b.value(b.getInt32Ty());
       bool leftSigned = b.choose.chance(50), rightSigned = leftSigned != b.choose.chance(15);
       bool shuffled = b.choose.chance(25);
       Value* sum = b.choose.chance(70) ? b.operand(type) : nullptr;
       unsigned terms = std::min(32 / bits, b.choose.between(2, 6));
       for (unsigned term = 0; term < terms; ++term) {
         Value* product =
             b.op({Mul, part(b, left, term, bits, type, leftSigned != b.choose.chance(3)),
                   part(b, right, shuffled ? b.choose.below(32 / bits) : term, bits, type,
                        rightSigned)});
         if (sum && b.choose.chance(50)) std::swap(sum, product);
         sum = sum ? b.op({b.mostly(Add), sum, product}) : product;
       }
       return sum;
     }},
    {"vector-dot-product", 2,
     [](Builder& b) -> Value* {
       unsigned bits = b.choose.oneOf({8, 8, 16});
       Type* narrow = FixedVectorType::get(b.getIntNTy(bits), b.choose.oneOf({32, 32, 64}) / bits);
       Type* wide = narrow->getWithNewBitWidth(32);
       bool isSigned = b.choose.chance(50);
       Value* products =
           b.op({Mul, b.resize({b.value(narrow), wide, isSigned}),
                 b.resize({b.operand(narrow), wide, isSigned != b.choose.chance(15)})});
       return b.op({b.mostly(Add), b.CreateAddReduce(products), b.operand(b.getInt32Ty())});
     }},
};

} // namespace

extern constinit const Family byteFeatures = features;

} // namespace lanediff::generators
