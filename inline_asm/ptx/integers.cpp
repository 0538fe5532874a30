// Integer arithmetic, logic and moves (PTX ISA 9.7.1, 9.7.2, 9.7.8 and 9.7.9.3).
#include "inline_asm/ptx/statement.h"

using namespace llvm;

namespace lanediff::inline_asm {
namespace {

using Kind = ptx::Type::Kind;

bool isSigned(const Statement& s) { return s.type().kind == Kind::Signed; }

Value* widened(Statement& s, Value* value, unsigned width) {
  return s.b.CreateIntCast(value, s.b.getIntNTy(width), isSigned(s));
}

/// The flag is the carry of a + ~b + 1 after a difference, as it is in hardware.
Value* addWithCarry(Statement& s, Value* a, Value* b, bool takesCarry, bool subtracts) {
  Body& body = s.b;
  if (takesCarry && !s.names.carry) unsupported("a carry that another statement sets");
  if (!takesCarry && !s.has("cc")) return subtracts ? body.CreateSub(a, b) : body.CreateAdd(a, b);
  Value* carry = takesCarry ? body.read(s.names.carry) : body.getInt1(subtracts);
  Value* first = body.CreateAdd(a, subtracts ? body.CreateNot(b) : b);
  Value* sum = body.CreateAdd(first, body.CreateZExt(carry, a->getType()));
  if (!s.has("cc")) return sum;
  if (!s.names.carry) s.names.carry = body.declare(1);
  Value* wraps = body.CreateICmpULT(first, a);
  body.write(s.names.carry, body.CreateOr(wraps, body.CreateICmpULT(sum, first)));
  return sum;
}

void addOrSubtract(Statement& s) {
  bool subtracts = s.name.starts_with("sub");
  Value *a = s.in(1), *b = s.in(2);
  s.out(s.has("sat")
            ? s.b.CreateBinaryIntrinsic(subtracts ? Intrinsic::ssub_sat : Intrinsic::sadd_sat, a, b)
            : addWithCarry(s, a, b, s.name.ends_with("c"), subtracts));
}

void multiply(Statement& s) {
  Body& b = s.b;
  unsigned width = s.type().width();
  bool has24Bits = s.name.ends_with("24");
  auto factor = [&](unsigned operand) {
    Value* value = s.in(operand);
    if (has24Bits) value = b.CreateTrunc(value, b.getIntNTy(24));
    return widened(s, value, s.has("lo") ? width : 2 * width);
  };
  Value *left = factor(1), *right = factor(2), *product = b.CreateMul(left, right);
  if (s.has("hi"))
    product = b.CreateTrunc(b.CreateLShr(product, has24Bits ? 16 : width), b.getIntNTy(width));
  if (s.has("wide")) width *= 2;
  s.out(s.name.starts_with("mul")
            ? product
            : addWithCarry(s, product, s.in(3, ptx::Type::bits(width)), s.name == "madc", false));
}

/// By zero, the result is unspecified.
void divide(Statement& s) {
  Body& b = s.b;
  unsigned width = s.type().width();
  Value *divisor = s.in(2), *isZero = b.CreateIsNull(divisor);
  divisor = widened(s, b.CreateSelect(isZero, b.getIntN(width, 1), divisor), 2 * width);
  Value* result = b.CreateBinOp(s.name == "div" ? Instruction::SDiv : Instruction::SRem,
                                widened(s, s.in(1), 2 * width), divisor);
  result = b.CreateTrunc(result, b.getIntNTy(width));
  s.out(b.CreateSelect(isZero, b.CreateFreeze(PoisonValue::get(result->getType())), result));
}

Value* atMost(Body& b, Value* value, unsigned most) {
  return b.CreateBinaryIntrinsic(Intrinsic::umin, value, ConstantInt::get(value->getType(), most));
}

/// The amount has 32 bits, and is clamped to the width.
Value* shifted(Body& b, Instruction::BinaryOps opcode, Value* value, Value* amount) {
  unsigned width = value->getType()->getIntegerBitWidth();
  Value* result = b.CreateBinOp(
      opcode, value, b.CreateZExtOrTrunc(atMost(b, amount, width - 1), value->getType()));
  if (opcode == Instruction::AShr) return result;
  return b.CreateSelect(b.CreateICmpULT(amount, b.getInt32(width)), result, b.getIntN(width, 0));
}

Value* lowMask(Body& b, Type* type, Value* length) {
  return b.CreateNot(shifted(b, Instruction::Shl, Constant::getAllOnesValue(type), length));
}

void extractField(Statement& s) {
  Body& b = s.b;
  Value *a = s.in(1), *position = b.CreateAnd(s.word(2), 0xff),
        *length = b.CreateAnd(s.word(3), 0xff);
  Value* field = shifted(b, isSigned(s) ? Instruction::AShr : Instruction::LShr, a, position);
  Value* mask = lowMask(b, a->getType(), length);
  Value* kept = b.CreateAnd(field, mask);
  if (!isSigned(s)) return s.out(kept);
  Value* isNegative =
      b.CreateIsNotNull(b.CreateAnd(field, b.CreateXor(mask, b.CreateLShr(mask, 1))));
  s.out(b.CreateSelect(isNegative, b.CreateOr(field, b.CreateNot(mask)), kept));
}

void insertField(Statement& s) {
  Body& b = s.b;
  Value *a = s.in(1), *position = b.CreateAnd(s.word(3), 0xff);
  Value* mask = shifted(b, Instruction::Shl, lowMask(b, a->getType(), b.CreateAnd(s.word(4), 0xff)),
                        position);
  Value *field = b.CreateAnd(shifted(b, Instruction::Shl, a, position), mask), *base = s.in(2);
  s.out(b.CreateOr(field, b.CreateAnd(base, b.CreateNot(mask))));
}

void findBit(Statement& s) {
  Body& b = s.b;
  unsigned top = s.type().width() - 1;
  Value* a = s.in(1);
  if (isSigned(s)) a = b.CreateXor(a, b.CreateAShr(a, top));
  Value* zeros =
      b.CreateTrunc(b.CreateBinaryIntrinsic(Intrinsic::ctlz, a, b.getFalse()), b.getInt32Ty());
  Value* found = s.has("shiftamt") ? zeros : b.CreateSub(b.getInt32(top), zeros);
  s.out(b.CreateSelect(b.CreateIsNull(a), b.getInt32(-1), found));
}

void funnelShift(Statement& s) {
  Body& b = s.b;
  bool isLeft = s.which({"l", "r"}) == "l";
  Value *low = s.in(1), *high = s.in(2), *amount = s.word(3);
  Value* result = b.CreateIntrinsic(b.getInt32Ty(), isLeft ? Intrinsic::fshl : Intrinsic::fshr,
                                    {high, low, amount});
  if (s.which({"wrap", "clamp"}) == "clamp")
    result = b.CreateSelect(b.CreateICmpULT(amount, b.getInt32(32)), result, isLeft ? low : high);
  s.out(result);
}

void applyTruthTable(Statement& s) {
  Body& b = s.b;
  const auto* table = dyn_cast<ConstantInt>(s.word(4));
  if (!table || s.count() != 5) s.refuse();
  Value* result = b.getInt32(0);
  for (unsigned row = 0; row < 8; ++row) {
    if (!table->getValue()[row]) continue;
    Value* term = b.getInt32(-1);
    for (unsigned operand : {1, 2, 3})
      term =
          b.CreateAnd(term, row >> (3 - operand) & 1 ? s.in(operand) : b.CreateNot(s.in(operand)));
    result = b.CreateOr(result, term);
  }
  s.out(result);
}

void move(Statement& s) {
  if (!s.isVector(0) && !s.isVector(1)) return s.out(s.in(1));
  unsigned count = s.elements(s.isVector(0) ? 0 : 1);
  if (s.type().width() % (8 * count)) s.refuse();
  ptx::Type part = ptx::Type::bits(s.type().width() / count);
  auto* parts = FixedVectorType::get(s.irType(part), count);
  Value* whole = s.isVector(0) ? s.b.as(s.in(1), parts) : PoisonValue::get(parts);
  for (unsigned index = 0; index < count; ++index)
    if (s.isVector(0))
      s.out(s.b.CreateExtractElement(whole, index), index);
    else
      whole = s.b.CreateInsertElement(whole, s.in(1, part, index), index);
  if (!s.isVector(0)) s.out(whole);
}

void dotProduct(Statement& s) {
  auto letter = [&](unsigned index) { return s.type(index).kind == Kind::Signed ? ".s" : ".u"; };
  SmallVector<Value*> arguments{s.word(1), s.word(2), s.word(3)};
  if (s.name == "dp2a") arguments.insert(&arguments[2], s.b.getInt1(s.which({"lo", "hi"}) == "hi"));
  s.out(s.call("i" + s.name + letter(0) + letter(1), arguments));
}

} // namespace

void addIntegers(Translations& table) {
  using S = Statement&;
  table.add("mov", move);
  table.add("add addc sub subc", addOrSubtract);
  table.add("mul mul24 mad mad24 madc", multiply);
  table.add("div rem", divide);
  table.add("bfe", extractField);
  table.add("bfi", insertField);
  table.add("bfind", findBit);
  table.add("shf", funnelShift);
  table.add("lop3", applyTruthTable);
  table.add("dp4a dp2a", dotProduct);
  for (auto [name, opcode] :
       {std::pair("and", Instruction::And), {"or", Instruction::Or}, {"xor", Instruction::Xor}})
    table.add(name, [opcode](S s) {
      Value *a = s.in(1), *b = s.in(2);
      s.out(s.b.CreateBinOp(opcode, a, b));
    });
  table.add("not", [](S s) { s.out(s.b.CreateNot(s.in(1))); });
  table.add("cnot", [](S s) { s.out(s.b.CreateIsNull(s.in(1))); });
  table.add("neg", [](S s) { s.out(s.b.CreateNeg(s.in(1))); });
  table.add("abs",
            [](S s) { s.out(s.b.CreateBinaryIntrinsic(Intrinsic::abs, s.in(1), s.b.getFalse())); });
  table.add("min max", [](S s) {
    using namespace Intrinsic;
    Value *a = s.in(1), *b = s.in(2);
    Value* result = s.b.CreateBinaryIntrinsic(s.name == "min" ? isSigned(s) ? smin : umin
                                              : isSigned(s)   ? smax
                                                              : umax,
                                              a, b);
    s.out(s.has("relu")
              ? s.b.CreateBinaryIntrinsic(smax, result, Constant::getNullValue(a->getType()))
              : result);
  });
  table.add("sad", [](S s) {
    Value *a = s.in(1), *b = s.in(2), *c = s.in(3);
    Value* isLess = s.b.CreateICmp(isSigned(s) ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT, a, b);
    Value *difference = s.b.CreateSub(a, b), *negated = s.b.CreateNeg(difference);
    s.out(s.b.CreateAdd(s.b.CreateSelect(isLess, negated, difference), c));
  });
  table.add("shl shr", [](S s) {
    Value *value = s.in(1), *amount = s.word(2);
    s.out(shifted(s.b,
                  s.name == "shl" ? Instruction::Shl
                  : isSigned(s)   ? Instruction::AShr
                                  : Instruction::LShr,
                  value, amount));
  });
  table.add("popc", [](S s) { s.out(s.b.CreateUnaryIntrinsic(Intrinsic::ctpop, s.in(1))); });
  table.add("clz", [](S s) {
    s.out(s.b.CreateBinaryIntrinsic(Intrinsic::ctlz, s.in(1), s.b.getFalse()));
  });
  table.add("brev", [](S s) { s.out(s.b.CreateUnaryIntrinsic(Intrinsic::bitreverse, s.in(1))); });
  table.add("prmt", [](S s) {
    StringRef mode = s.which({"f4e", "b4e", "rc8", "ecl", "ecr", "rc16"});
    SmallVector<Value*> arguments{s.word(1), s.word(2), s.word(3)};
    s.out(s.call(mode.empty() ? "prmt" : "prmt." + mode.str(), arguments));
  });
  table.add("bmsk", [](S s) {
    StringRef mode = s.which({"clamp", "wrap"});
    s.out(s.call("bmsk." + mode, {s.word(1), s.word(2)}));
  });
}

} // namespace lanediff::inline_asm
