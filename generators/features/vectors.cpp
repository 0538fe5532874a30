// Building vectors, taking them apart and reinterpreting them.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// Wide enough for any lane number.
Type* indexType(Builder& b) { return b.getIntNTy(b.choose.oneOf({32, 32, 64, 8})); }

constexpr Feature features[] = {
    {"shuffle", 5,
     [](Builder& b) {
       FixedVectorType* type = b.vectorType();
       unsigned lanes = type->getNumElements();
       SmallVector<int> mask(b.choose.chance(60) ? lanes : b.choose.oneOf({2, 3, 4, 8}));
       for (int& lane : mask)
         lane = b.choose.chance(4) ? PoisonMaskElem : int(b.choose.below(2 * lanes));
       Value* first = b.value(type);
       return b.CreateShuffleVector(first, b.operand(type), mask);
     }},
    {"extract-element", 3,
     [](Builder& b) {
       FixedVectorType* type = b.vectorType();
       Value* vector = b.value(type);
       return b.CreateExtractElement(vector, b.index(indexType(b), type->getNumElements()));
     }},
    {"insert-element", 3,
     [](Builder& b) {
       FixedVectorType* type = b.vectorType();
       Value *vector = b.operand(type), *element = b.value(type->getElementType());
       return b.CreateInsertElement(vector, element, b.index(indexType(b), type->getNumElements()));
     }},
    {"build-vector", 3,
     [](Builder& b) {
       Type* element = b.vectorType()->getElementType();
       unsigned lanes = b.choose.between(2, 4);
       Value* vector = PoisonValue::get(FixedVectorType::get(element, lanes));
       for (unsigned lane = 0; lane < lanes; ++lane) {
         Value* value =
             b.choose.chance(30) ? b.convert(b.value(b.scalarType()), element) : b.operand(element);
         vector = b.CreateInsertElement(vector, value, lane);
       }
       return vector;
     }},
    {"bitcast", 4,
     [](Builder& b) {
       Type* type = b.type(2);
       unsigned bits = type->getPrimitiveSizeInBits();
       SmallVector<Type*> others;
       for (unsigned lanes : {1, 2, 3, 4, 8, 16})
         if (bits % lanes == 0 && bits / lanes <= 128 && lanes != lanesOf(type)) {
           Type* element = b.getIntNTy(bits / lanes);
           others.push_back(lanes == 1 ? element : FixedVectorType::get(element, lanes));
         }
       if (others.empty()) return b.value(type);
       Value *value = b.value(type), *cast = b.CreateBitCast(value, b.choose.among(others));
       if (b.choose.chance(40)) return cast;
       return b.CreateBitCast(b.op({b.anyArithmetic(), cast, b.operand(cast->getType())}), type);
     }},
    {"lane-mask", 2,
     [](Builder& b) {
       FixedVectorType* type = b.vectorType();
       Type* mask = b.getIntNTy(type->getNumElements());
       if (b.choose.chance(50)) return b.CreateBitCast(b.condition(type), mask);
       return b.select({b.CreateBitCast(b.value(mask), type->getWithNewBitWidth(1)), b.value(type),
                        b.operand(type)});
     }},
    {"reduce", 3,
     [](Builder& b) -> Value* {
       using namespace Intrinsic;
       ID id = b.choose.oneOf({vector_reduce_add, vector_reduce_mul, vector_reduce_and,
                               vector_reduce_or, vector_reduce_xor, vector_reduce_smin,
                               vector_reduce_smax, vector_reduce_umin, vector_reduce_umax});
       return b.CreateUnaryIntrinsic(id, b.value(b.vectorType()));
     }},
};

} // namespace

extern constinit const Family vectorFeatures = features;

} // namespace lanediff::generators
