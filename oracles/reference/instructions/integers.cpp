// Integer arithmetic, casts, comparisons and intrinsics.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/integer_operation.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

template <class Int> unsigned shiftAmount(IntegerContext& op, const Int& amount) {
  unsigned limited = amount.getLimitedValue(op.width);
  op.poisonIf(limited == op.width);
  return limited == op.width ? 0 : limited;
}

template <class Int> Int signedLimit(const Int& towards) {
  Int lowest = Int::getSignedMinValue(towards.getBitWidth());
  return towards.isNegative() ? lowest : ~lowest;
}

template <class Int> bool compare(CmpInst::Predicate predicate, const Int& a, const Int& b) {
  switch (predicate) {
  case CmpInst::ICMP_EQ: return a == b;
  case CmpInst::ICMP_NE: return a != b;
  case CmpInst::ICMP_ULT: return a.ult(b);
  case CmpInst::ICMP_UGT: return b.ult(a);
  case CmpInst::ICMP_ULE: return !b.ult(a);
  case CmpInst::ICMP_UGE: return !a.ult(b);
  case CmpInst::ICMP_SLT: return a.slt(b);
  case CmpInst::ICMP_SGT: return b.slt(a);
  case CmpInst::ICMP_SLE: return !b.slt(a);
  default: return !a.slt(b);
  }
}

void checkDivision(const WideValue& dividend, const WideValue& divisor, bool isSigned,
                   Thread thread) {
  if (divisor.isPoison()) undefined("division by poison", thread);
  bool known = divisor.unknown.isZero();
  if (divisor.bits.isSubsetOf(divisor.unknown)) {
    if (known) undefined("division by zero", thread);
    unsupported("division by an unspecified value", thread);
  }
  if (!isSigned || !(divisor.bits | divisor.unknown).isAllOnes()) return;
  APInt lowest = APInt::getSignedMinValue(dividend.bits.getBitWidth());
  // Poison may be replaced by any value, the lowest included.
  if (!dividend.poison && !(dividend.bits ^ lowest).isSubsetOf(dividend.unknown)) return;
  if (known && dividend.unknown.isZero())
    undefined(dividend.poison ? "signed division of poison by -1" : "signed division overflows",
              thread);
  unsupported("signed division of unspecified values, which may overflow", thread);
}

void addDivision(InstructionTable& table, Instruction::BinaryOps opcode,
                 const IntegerOperation& operation) {
  bool isSigned = opcode == Instruction::SDiv || opcode == Instruction::SRem;
  table.add(opcode, [=](Decoder& decoder) {
    unsigned width = decoder.widthOf(decoder.type()), elements = elementsOf(decoder.type());
    Slot dividend = decoder.operand(0), divisor = decoder.operand(1);
    if (width > 64) decoder.addCost(uint64_t{width} * elements);
    decoder.emit([=](Frame& frame) {
      for (unsigned element = 0; element < elements; ++element)
        for (Thread thread : frame.active) {
          const Cell& low = frame.in(divisor, element * limbsOf(width))[thread];
          if (low.isSpecified() && low.bits != 0 && low.bits != lowBits(std::min(width, 64U)))
            continue;
          checkDivision(WideValue::read(frame, {dividend, width}, element, thread),
                        WideValue::read(frame, {divisor, width}, element, thread), isSigned,
                        thread);
        }
    });
    emitInteger(decoder, operation, {decoder.result(), width});
  });
}

void addWithOverflow(InstructionTable& table, Intrinsic::ID id, const IntegerOperation& value,
                     const IntegerOperation& overflows) {
  table.add(id, [=](Decoder& decoder) {
    Slot result = decoder.result();
    uint32_t cells = decoder.operand(0).size;
    emitInteger(decoder, value, {result.slice(0, cells), decoder.widthOf(decoder.typeOf(0))});
    emitInteger(decoder, overflows, {result.slice(cells, result.size - cells), 1});
  });
}

/// Adds a binary operation, and the intrinsic that folds a vector with it.
void addReducible(InstructionTable& table, Opcode opcode, Intrinsic::ID reduction,
                  const IntegerOperation& operation) {
  addInteger(table, opcode, operation);
  table.add(reduction, [=](Decoder& decoder) {
    IntegerSlot total{decoder.result(), decoder.widthOf(decoder.type())};
    Slot vector = decoder.operand(0);
    uint32_t limbs = total.slot.size;
    decoder.emitCopy(total.slot, vector.slice(0, limbs));
    for (uint32_t first = limbs; first < vector.size; first += limbs)
      emitInteger(decoder, operation, total, {total, {vector.slice(first, limbs), total.width}});
  });
}

void addArithmetic(InstructionTable& table) {
  IntegerOperation add = integerOperation<2>(
      [](auto& op, const auto& a, const auto& b) {
        op.failIf((op.nsw && saddOverflows(a, b)) || (op.nuw && uaddOverflows(a, b)));
        return a + b;
      },
      Spread::Upwards);
  IntegerOperation sub = integerOperation<2>(
      [](auto& op, const auto& a, const auto& b) {
        op.failIf((op.nsw && ssubOverflows(a, b)) || (op.nuw && a.ult(b)));
        return a - b;
      },
      Spread::Upwards);
  IntegerOperation mul = integerOperation<2>(
      [](auto& op, const auto& a, const auto& b) {
        op.failIf((op.nsw && smulOverflows(a, b)) || (op.nuw && umulOverflows(a, b)));
        return a * b;
      },
      Spread::Upwards);
  addReducible(table, Instruction::Add, Intrinsic::vector_reduce_add, add);
  addInteger(table, Instruction::Sub, sub);
  addReducible(table, Instruction::Mul, Intrinsic::vector_reduce_mul, mul);

  auto overflow = [&](Intrinsic::ID id, const IntegerOperation& value, auto lambda) {
    addWithOverflow(table, id, value, integerOperation<2>(lambda));
  };
  overflow(Intrinsic::uadd_with_overflow, add,
           [](auto&, const auto& a, const auto& b) { return uaddOverflows(a, b); });
  overflow(Intrinsic::sadd_with_overflow, add,
           [](auto&, const auto& a, const auto& b) { return saddOverflows(a, b); });
  overflow(Intrinsic::usub_with_overflow, sub,
           [](auto&, const auto& a, const auto& b) { return a.ult(b); });
  overflow(Intrinsic::ssub_with_overflow, sub,
           [](auto&, const auto& a, const auto& b) { return ssubOverflows(a, b); });
  overflow(Intrinsic::umul_with_overflow, mul,
           [](auto&, const auto& a, const auto& b) { return umulOverflows(a, b); });
  overflow(Intrinsic::smul_with_overflow, mul,
           [](auto&, const auto& a, const auto& b) { return smulOverflows(a, b); });

  auto division = [&](Instruction::BinaryOps opcode, auto lambda) {
    addDivision(table, opcode, integerOperation<2>(lambda));
  };
  division(Instruction::UDiv, [](auto& op, const auto& a, const auto& b) {
    op.failIf(op.exact && !a.urem(b).isZero());
    return a.udiv(b);
  });
  division(Instruction::SDiv, [](auto& op, const auto& a, const auto& b) {
    op.failIf(op.exact && !a.srem(b).isZero());
    return a.sdiv(b);
  });
  division(Instruction::URem, [](auto&, const auto& a, const auto& b) { return a.urem(b); });
  division(Instruction::SRem, [](auto&, const auto& a, const auto& b) { return a.srem(b); });
}

void addBitwise(InstructionTable& table) {
  auto logic = [&](Opcode opcode, Intrinsic::ID reduction, Spread spread, auto lambda) {
    addReducible(table, opcode, reduction, integerOperation<2>(lambda, spread));
  };
  logic(Instruction::And, Intrinsic::vector_reduce_and, Spread::And,
        [](auto&, const auto& a, const auto& b) { return a & b; });
  logic(Instruction::Xor, Intrinsic::vector_reduce_xor, Spread::Xor,
        [](auto&, const auto& a, const auto& b) { return a ^ b; });
  logic(Instruction::Or, Intrinsic::vector_reduce_or, Spread::Or,
        [](auto& op, const auto& a, const auto& b) {
          op.failIf(op.disjoint && !(a & b).isZero());
          return a | b;
        });

  auto shift = [&](Opcode opcode, auto lambda) {
    addInteger(table, opcode, integerOperation<2>(lambda, Spread::Shifted));
  };
  shift(Instruction::Shl, [](auto& op, const auto& a, const auto& b) {
    unsigned n = shiftAmount(op, b);
    op.failIf((op.nuw && a.shl(n).lshr(n) != a) || (op.nsw && a.shl(n).ashr(n) != a));
    return a.shl(n);
  });
  shift(Instruction::LShr, [](auto& op, const auto& a, const auto& b) {
    unsigned n = shiftAmount(op, b);
    op.failIf(op.exact && a.countTrailingZeros() < n);
    return a.lshr(n);
  });
  shift(Instruction::AShr, [](auto& op, const auto& a, const auto& b) {
    unsigned n = shiftAmount(op, b);
    op.failIf(op.exact && a.countTrailingZeros() < n);
    return a.ashr(n);
  });

  auto funnel = [&](Opcode opcode, auto lambda) {
    addInteger(table, opcode, integerOperation<3>(lambda, Spread::Shifted));
  };
  funnel(Intrinsic::fshl, [](auto& op, const auto& high, const auto& low, const auto& amount) {
    unsigned n = amount.urem(uint64_t{op.width});
    return n == 0 ? high : high.shl(n) | low.lshr(op.width - n);
  });
  funnel(Intrinsic::fshr, [](auto& op, const auto& high, const auto& low, const auto& amount) {
    unsigned n = amount.urem(uint64_t{op.width});
    return n == 0 ? low : high.shl(op.width - n) | low.lshr(n);
  });

  auto move = [&](Opcode opcode, auto lambda) {
    addInteger(table, opcode, integerOperation<1>(lambda, Spread::Moved));
  };
  move(Intrinsic::bswap, [](auto&, const auto& a) { return a.byteSwap(); });
  move(Intrinsic::bitreverse, [](auto&, const auto& a) { return a.reverseBits(); });
  move(Instruction::SExt, [](auto& op, const auto& a) { return a.sext(op.width); });
  move(Instruction::ZExt, [](auto& op, const auto& a) {
    op.failIf(op.nneg && a.isNegative());
    return a.zext(op.width);
  });
  move(Instruction::Trunc, [](auto& op, const auto& a) {
    auto low = a.trunc(op.width);
    unsigned from = a.getBitWidth();
    op.failIf((op.nuw && low.zext(from) != a) || (op.nsw && low.sext(from) != a));
    return low;
  });

  auto count = [&](Opcode opcode, auto lambda) {
    addInteger(table, opcode, integerOperation<1>(lambda));
  };
  count(Intrinsic::ctpop, [](auto&, const auto& a) { return a.popcount(); });
  count(Intrinsic::ctlz, [](auto& op, const auto& a) {
    op.failIf(op.edgeIsPoison && a.isZero());
    return a.countLeadingZeros();
  });
  count(Intrinsic::cttz, [](auto& op, const auto& a) {
    op.failIf(op.edgeIsPoison && a.isZero());
    return a.countTrailingZeros();
  });
}

void addOrdering(InstructionTable& table) {
  auto binary = [&](Opcode opcode, auto lambda) {
    addInteger(table, opcode, integerOperation<2>(lambda));
  };
  binary(Instruction::ICmp, [](auto& op, const auto& a, const auto& b) {
    op.failIf(op.samesign && a.isNegative() != b.isNegative());
    return compare(op.predicate, a, b);
  });
  binary(Intrinsic::ucmp, []<class Int>(auto& op, const Int& a, const Int& b) {
    return a.ult(b) ? Int::getAllOnes(op.width) : Int(op.width, a != b);
  });
  binary(Intrinsic::scmp, []<class Int>(auto& op, const Int& a, const Int& b) {
    return a.slt(b) ? Int::getAllOnes(op.width) : Int(op.width, a != b);
  });

  auto pick = [&](Opcode opcode, Intrinsic::ID reduction, auto lambda) {
    addReducible(table, opcode, reduction, integerOperation<2>(lambda));
  };
  pick(Intrinsic::umin, Intrinsic::vector_reduce_umin,
       [](auto&, const auto& a, const auto& b) { return a.ult(b) ? a : b; });
  pick(Intrinsic::umax, Intrinsic::vector_reduce_umax,
       [](auto&, const auto& a, const auto& b) { return a.ult(b) ? b : a; });
  pick(Intrinsic::smin, Intrinsic::vector_reduce_smin,
       [](auto&, const auto& a, const auto& b) { return a.slt(b) ? a : b; });
  pick(Intrinsic::smax, Intrinsic::vector_reduce_smax,
       [](auto&, const auto& a, const auto& b) { return a.slt(b) ? b : a; });
  addInteger(table, Intrinsic::abs, integerOperation<1>([](auto& op, const auto& a) {
               op.failIf(op.edgeIsPoison && a.isMinSignedValue());
               return a.isNegative() ? -a : a;
             }));

  binary(Intrinsic::uadd_sat, []<class Int>(auto& op, const Int& a, const Int& b) {
    return uaddOverflows(a, b) ? Int::getAllOnes(op.width) : a + b;
  });
  binary(Intrinsic::usub_sat, []<class Int>(auto& op, const Int& a, const Int& b) {
    return a.ult(b) ? Int(op.width, 0) : a - b;
  });
  binary(Intrinsic::sadd_sat, [](auto&, const auto& a, const auto& b) {
    return saddOverflows(a, b) ? signedLimit(a) : a + b;
  });
  binary(Intrinsic::ssub_sat, [](auto&, const auto& a, const auto& b) {
    return ssubOverflows(a, b) ? signedLimit(a) : a - b;
  });
  binary(Intrinsic::ushl_sat, []<class Int>(auto& op, const Int& a, const Int& b) {
    unsigned n = shiftAmount(op, b);
    return a.shl(n).lshr(n) != a ? Int::getAllOnes(op.width) : a.shl(n);
  });
  binary(Intrinsic::sshl_sat, [](auto& op, const auto& a, const auto& b) {
    unsigned n = shiftAmount(op, b);
    return a.shl(n).ashr(n) != a ? signedLimit(a) : a.shl(n);
  });
}

} // namespace

void addIntegerInstructions(InstructionTable& table) {
  addArithmetic(table);
  addBitwise(table);
  addOrdering(table);
}

} // namespace lanediff::reference
