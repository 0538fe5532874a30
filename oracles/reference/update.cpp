#include "oracles/reference/update.h"

#include "oracles/reference/word.h"

#include <bit>
#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

template <class Int> Int applyTo(AtomicRMWInst::BinOp operation, const Int& old, const Int& value) {
  Int zero(old.getBitWidth(), 0), one(old.getBitWidth(), 1);
  switch (operation) {
  case AtomicRMWInst::Add: return old + value;
  case AtomicRMWInst::Sub: return old - value;
  case AtomicRMWInst::And: return old & value;
  case AtomicRMWInst::Nand: return ~(old & value);
  case AtomicRMWInst::Or: return old | value;
  case AtomicRMWInst::Xor: return old ^ value;
  case AtomicRMWInst::Max: return value.slt(old) ? old : value;
  case AtomicRMWInst::Min: return old.slt(value) ? old : value;
  case AtomicRMWInst::UMax: return value.ult(old) ? old : value;
  case AtomicRMWInst::UMin: return old.ult(value) ? old : value;
  case AtomicRMWInst::UIncWrap: return old.ult(value) ? old + one : zero;
  case AtomicRMWInst::UDecWrap: return old.isZero() || value.ult(old) ? value : old - one;
  case AtomicRMWInst::USubCond: return old.ult(value) ? old : old - value;
  case AtomicRMWInst::USubSat: return old.ult(value) ? zero : old - value;
  default: unsupported("atomicrmw " + AtomicRMWInst::getOperationName(operation));
  }
}

/// Absent where several results are allowed.
std::optional<double> applyFloat(AtomicRMWInst::BinOp operation, double old, double value,
                                 bool maySignal) {
  bool oppositeZeros = old == 0 && value == 0 && std::signbit(old) != std::signbit(value);
  bool anyNaN = std::isnan(old) || std::isnan(value);
  switch (operation) {
  case AtomicRMWInst::FAdd: return old + value;
  case AtomicRMWInst::FSub: return old - value;
  case AtomicRMWInst::FMax:
  case AtomicRMWInst::FMin:
    if (oppositeZeros || maySignal) return std::nullopt;
    return operation == AtomicRMWInst::FMax ? std::fmax(old, value) : std::fmin(old, value);
  case AtomicRMWInst::FMaximum: return anyNaN ? NAN : oppositeZeros ? 0.0 : std::max(old, value);
  case AtomicRMWInst::FMinimum: return anyNaN ? NAN : oppositeZeros ? -0.0 : std::min(old, value);
  default: unsupported("atomicrmw " + AtomicRMWInst::getOperationName(operation));
  }
}

} // namespace

APInt applyInteger(AtomicRMWInst::BinOp operation, const APInt& old, const APInt& value) {
  return applyTo(operation, old, value);
}

Cell Update::succeeds(const Cell& old) const {
  Loss loss = firstOf(old.loss, expected.loss);
  if (old.poison || expected.poison) return Cell::perhapsPoison(1, loss);
  uint64_t unknown = old.unknown | expected.unknown;
  if ((old.bits ^ expected.bits) & ~unknown) return {};
  return unknown || form == Form::WeakCompareExchange ? Cell::unspecified(1, loss)
                                                      : Cell{.bits = 1};
}

Cell Update::apply(const Cell& old, Loss ifSeveral) const {
  if (form == Form::Load) return old;
  if (form != Form::ReadModifyWrite) {
    Cell success = succeeds(old);
    if (success.poison) return Cell::perhapsPoison(width, firstOf(success.loss, operand.loss));
    if (!success.unknown) return success.bits ? operand : old;
    return old == operand ? old : either(old, operand, width).inheriting(success.loss);
  }
  if (operation == AtomicRMWInst::Xchg) return operand;

  if (old.isPoison() || operand.isPoison()) return Cell::poisoned();
  Loss loss = firstOf(old.loss, operand.loss);
  if (old.poison || operand.poison) return Cell::perhapsPoison(width, loss);
  if (format && std::has_single_bit(old.unknown)) {
    Cell any =
        either(apply({old.bits}, ifSeveral), apply({old.bits ^ old.unknown}, ifSeveral), width);
    if (any.kind == Kind::NaN) return any;
    bool isSeveral = std::popcount(any.unknown) > 1 && operand.isSpecified();
    return any.inheriting(firstOf(loss, isSeveral ? ifSeveral : 0));
  }
  if (old.kind == Kind::Choice || operand.kind == Kind::Choice) loss = firstOf(loss, ifSeveral);
  auto isKnown = [&](const Cell& cell) {
    return cell.unknown == 0 || (format && format->isSomeNaN(cell));
  };
  if (!isKnown(old) || !isKnown(operand)) return Cell::unspecified(width, loss);
  if (!format)
    return {applyTo<Word>(operation, {width, old.bits}, {width, operand.bits}).getZExtValue()};

  double a = format->decode(old.bits), b = format->decode(operand.bits);
  bool maySignal = format->isSignalling(old.bits) || format->isSignalling(operand.bits);
  std::optional<double> result = applyFloat(operation, a, b, maySignal);
  // The lesser or greater of opposite zeros is either.
  if (!result && !maySignal) return {.unknown = format->signBit()};
  if (!result || (mayFlushSubnormals && (format->isSubnormal(a) || format->isSubnormal(b) ||
                                         format->isSubnormal(*result))))
    return Cell::unspecified(width, ifSeveral);
  return format->cell(format->round(*result), maySignal);
}

Cell Update::applyListing(const Cell& old, Loss ifSeveral, AllowedFloats& allowedFloats,
                          Losses& losses) const {
  Cell left = apply(old, ifSeveral);
  Numbers olds, operands, results;
  if (!format || !left.loss || left.poison || !allowedFloats.list(old, *format, olds) ||
      !allowedFloats.list(operand, *format, operands))
    return left;

  auto allowFlushing = [&](Numbers& numbers) {
    // Hardware may judge tininess before rounding.
    if (mayFlushSubnormals && any_of(numbers, [&](const Number& number) {
          return number.farEnd() != 0 && std::abs(number.value) <= format->smallestNormal();
        }))
      numbers.append({{.value = 0.0}, {.value = -0.0}});
  };
  allowFlushing(olds);
  allowFlushing(operands);
  auto allow = [&](double value, bool maySignal) {
    Number result{.value = format->round(value), .maySignal = maySignal && std::isnan(value)};
    auto cellOf = [&](const Number& number) {
      return format->cell(number.value, number.maySignal);
    };
    if (none_of(results, [&](const Number& other) { return cellOf(other) == cellOf(result); }))
      results.push_back(result);
  };
  for (const Number& a : olds)
    for (const Number& b : operands) {
      bool maySignal = a.maySignal || b.maySignal;
      if (a.isRange() || b.isRange()) {
        Bounds bounds;
        for (double x : {a.value, a.farEnd()})
          for (double y : {b.value, b.farEnd()}) {
            std::optional<double> corner = applyFloat(operation, x, y, maySignal);
            for (double one : {corner.value_or(x), corner.value_or(y)}) bounds.include(one);
          }
        appendRange(results, bounds, *format);
      }
      std::optional<double> result = applyFloat(operation, a.value, b.value, maySignal);
      // With opposite zeros or a signalling NaN, either operand will do.
      allow(result.value_or(a.value), maySignal);
      allow(result.value_or(b.value), maySignal);
      // A comparison may take subnormals for zeros, and then keep either as it is (CDNA3 9.2.3).
      auto isTiny = [&](double value) { return std::abs(value) < format->smallestNormal(); };
      if (mayFlushSubnormals && operation != AtomicRMWInst::FAdd &&
          operation != AtomicRMWInst::FSub && isTiny(a.value) && isTiny(b.value))
        for (double kept : {a.value, b.value}) allow(kept, maySignal);
    }
  allowFlushing(results);
  return allowedFloats.anyOf(results, *format, losses,
                             firstOf(allowedFloats.lossDespiteListing(old, *format),
                                     allowedFloats.lossDespiteListing(operand, *format)));
}

} // namespace lanediff::reference
