// Integer arithmetic, shifts and casts, alone and in the small trees that selectors fuse.
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

enum class Flag { NoSignedWrap, NoUnsignedWrap, Exact, Disjoint };

struct Flagged {
  Builder::Opcode opcode;
  Flag flag;
  bool (*holds)(const APInt&, const APInt&);
};

template <APInt (APInt::*checked)(const APInt&, bool&) const>
bool neverOverflows(const APInt& left, const APInt& right) {
  bool overflow = false;
  std::ignore = (left.*checked)(right, overflow);
  return !overflow;
}

bool shiftsOutZeros(const APInt& value, const APInt& amount) {
  return amount.ule(value.countr_zero());
}

constexpr Flagged flaggedOperations[] = {
    {Add, Flag::NoSignedWrap, neverOverflows<&APInt::sadd_ov>},
    {Add, Flag::NoUnsignedWrap, neverOverflows<&APInt::uadd_ov>},
    {Sub, Flag::NoSignedWrap, neverOverflows<&APInt::ssub_ov>},
    {Sub, Flag::NoUnsignedWrap, neverOverflows<&APInt::usub_ov>},
    {Mul, Flag::NoSignedWrap, neverOverflows<&APInt::smul_ov>},
    {Mul, Flag::NoUnsignedWrap, neverOverflows<&APInt::umul_ov>},
    {Shl, Flag::NoSignedWrap, neverOverflows<&APInt::sshl_ov>},
    {Shl, Flag::NoUnsignedWrap, neverOverflows<&APInt::ushl_ov>},
    {LShr, Flag::Exact, shiftsOutZeros},
    {AShr, Flag::Exact, shiftsOutZeros},
    {Or, Flag::Disjoint,
     [](const APInt& left, const APInt& right) { return !left.intersects(right); }},
};

/// An operation whose inputs were chosen so that its flag holds.
Value* flagged(Builder& b, Type* type, const Flagged& chosen) {
  unsigned width = widthOf(type);
  auto [right, left] =
      b.related(type, Instruction::isShift(chosen.opcode) ? below(width, width) : edges(width),
                satisfying(chosen.holds));
  auto* result = cast<Instruction>(b.CreateBinOp(chosen.opcode, left, right));
  switch (chosen.flag) {
  case Flag::NoSignedWrap: result->setHasNoSignedWrap(); break;
  case Flag::NoUnsignedWrap: result->setHasNoUnsignedWrap(); break;
  case Flag::Exact: result->setIsExact(); break;
  case Flag::Disjoint: cast<PossiblyDisjointInst>(result)->setIsDisjoint(true); break;
  }
  return result;
}

Value* shift(Builder& b, Value* value) {
  return b.op({b.anyShift(), value, b.index(value->getType(), widthOf(value))});
}

Value* anyOperation(Builder& b, Value* value) {
  if (b.choose.chance(35)) return shift(b, value);
  Value* other = b.operand(value->getType());
  if (b.choose.chance(25)) std::swap(value, other);
  return b.op({b.anyArithmetic(), value, other});
}

constexpr Feature features[] = {
    {"arithmetic", 14,
     [](Builder& b) {
       auto [left, right] = b.pair(b.type());
       return b.op({b.anyArithmetic(), left, right});
     }},
    {"shift", 8, [](Builder& b) { return shift(b, b.value(b.type())); }},
    {"shifted-constant", 2,
     [](Builder& b) {
       Type* type = b.type();
       return b.op({b.anyShift(), b.constant(type),
                    b.input(type, below(widthOf(type), widthOf(type)), b.spread())});
     }},
    {"operation-chain", 10,
     [](Builder& b) {
       Value* value = b.value(b.type());
       for (unsigned left = b.choose.between(2, 4); left > 0; --left)
         value = anyOperation(b, value);
       return value;
     }},
    {"negate", 3,
     [](Builder& b) {
       Value* value = b.value(b.type());
       return b.choose.chance(50) ? b.CreateNot(value)
                                  : b.op({Sub, Constant::getNullValue(value->getType()), value});
     }},
    {"flagged", 5,
     [](Builder& b) {
       Type* type = b.type();
       return flagged(b, type, b.choose.among(flaggedOperations));
     }},
    {"flagged-then-extended", 6,
     [](Builder& b) {
       Type* type = b.type(2, 64);
       Type* wide = b.choose.chance(60) ? type->getExtendedType() : b.wider(type);
       return b.resize(
           {flagged(b, type, b.choose.among(flaggedOperations)), wide, b.choose.chance(50)});
     }},
    {"widening-product", 4,
     [](Builder& b) {
       // The flag lets a backend multiply in the wider type, with one instruction.
       Type* type = b.getIntNTy(b.choose.oneOf({16, 32}));
       Flagged chosen = b.choose.among(filter_to_vector(flaggedOperations, [](const Flagged& each) {
         return each.opcode == Mul || each.opcode == Shl;
       }));
       bool isSigned = (chosen.flag == Flag::NoSignedWrap) != b.choose.chance(15);
       return b.resize({flagged(b, type, chosen), type->getExtendedType(), isSigned});
     }},
    {"extend", 4,
     [](Builder& b) {
       Type* type = b.type(1, 127);
       return b.resize({b.value(type), b.wider(type), b.choose.chance(50)});
     }},
    {"truncate", 3,
     [](Builder& b) {
       Type* type = b.type(2);
       return b.resize({b.value(type), b.narrower(type), false});
     }},
    {"narrow-then-wide", 10,
     [](Builder& b) {
       Type *wide = b.type(2), *narrow = b.narrower(wide);
       Value* value =
           b.choose.chance(50) ? b.value(narrow) : b.resize({b.value(wide), narrow, false});
       for (unsigned left = b.choose.below(3); left > 0; --left) value = anyOperation(b, value);
       return anyOperation(b, b.resize({value, wide, b.choose.chance(50)}));
     }},
    {"wide-then-narrow", 6,
     [](Builder& b) {
       Type *narrow = b.type(1, 64), *wide = b.wider(narrow);
       bool isSigned = b.choose.chance(50);
       Value* value = b.op({b.anyArithmetic(), b.resize({b.value(narrow), wide, isSigned}),
                            b.resize({b.operand(narrow), wide, isSigned != b.choose.chance(15)})});
       return b.resize({b.choose.chance(60) ? shift(b, value) : value, narrow, false});
     }},
    {"multiply-high", 4,
     [](Builder& b) {
       Type *type = b.type(2, 64), *wide = type->getExtendedType();
       bool isSigned = b.choose.chance(50);
       Value* product = b.op({Mul, b.resize({b.value(type), wide, isSigned}),
                              b.resize({b.operand(type), wide, isSigned != b.choose.chance(10)})});
       if (b.choose.chance(30)) product = b.op({b.mostly(Add), product, b.value(wide)});
       if (b.choose.chance(30)) return product;
       return b.resize(
           {b.op({b.mostly(LShr), product, widthOf(type) - b.choose.chance(15)}), type, false});
     }},
    {"multiply-24", 5,
     [](Builder& b) {
       Type* type = b.type(32, 64);
       bool isSigned = b.choose.chance(50);
       auto factor = [&] {
         unsigned bits = b.choose.oneOf({24, 24, 24, 23, 25, 16, 8});
         unsigned rest = widthOf(type) - bits;
         Value* value = b.value(type);
         if (isSigned != b.choose.chance(10)) return b.op({AShr, b.op({Shl, value, rest}), rest});
         return b.choose.chance(70) ? b.op({And, value, maxUIntN(bits)})
                                    : b.op({LShr, value, rest});
       };
       Value* product = b.op({Mul, factor(), b.choose.chance(80) ? factor() : b.constant(type)});
       if (widthOf(type) > 32 && b.choose.chance(40)) return b.op({b.mostly(LShr), product, 32});
       return b.choose.chance(50) ? b.op({b.mostly(Add), product, b.operand(type)}) : product;
     }},
    {"multiply-add", 4,
     [](Builder& b) {
       Type* type = b.type();
       return b.op({b.mostly(Add), b.op({Mul, b.value(type), b.operand(type)}), b.operand(type)});
     }},
    {"shift-add-chain", 3,
     [](Builder& b) {
       Type* type = b.type(8, 64);
       Value* value = b.value(type);
       Value* addend = b.input(type, edges(widthOf(type)),
                               b.choose.oneOf({Spread::Parameter, Spread::Uniform, b.spread()}));
       for (unsigned left = b.choose.between(1, 7); left > 0; --left)
         value = b.op({b.mostly(Add), b.op({Shl, value, b.choose.between(1, 4)}), addend});
       return value;
     }},
    {"average", 2,
     [](Builder& b) {
       Type* type = b.type(2, 64);
       auto [left, right] = b.pair(type);
       bool isSigned = b.choose.chance(50), roundsUp = b.choose.chance(50);
       if (b.choose.chance(50))
         return b.op({roundsUp ? Sub : Add, b.op({roundsUp ? Or : And, left, right}),
                      b.op({isSigned ? AShr : LShr, b.op({Xor, left, right}), 1})});
       Type* wide = b.wider(type);
       Value* sum =
           b.op({Add, b.resize({left, wide, isSigned}), b.resize({right, wide, isSigned})});
       return b.resize(
           {b.op({b.mostly(LShr), roundsUp ? b.op({Add, sum, 1}) : sum, 1}), type, false});
     }},
    {"thread-id", 2,
     [](Builder& b) {
       Value* id = b.choose.oneOf({b.threadId, b.threadId, b.blockId, b.globalId});
       return anyOperation(b, b.convert(id, b.type()));
     }},
    {"freeze", 1, [](Builder& b) { return b.CreateFreeze(b.value(b.type())); }},
};

} // namespace

extern constinit const Family arithmeticFeatures = features;

} // namespace lanediff::generators
