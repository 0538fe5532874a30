// Addresses from narrow, wrapping and related indices, which backends split into base and offset.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/regions.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// How far, in elements, an index may stray from the first.
constexpr int64_t reach = 300;

/// An operation with a constant, or else a cast to the constant's width.
struct Step {
  unsigned opcode;
  APInt operand;

  APInt operator()(const APInt& value) const {
    switch (opcode) {
    case Add: return value + operand;
    case Sub: return operand - value;
    case Mul: return value * operand;
    case And: return value & operand;
    case Or: return value | operand;
    case Xor: return value ^ operand;
    case Shl: return value.shl(operand);
    case LShr: return value.lshr(operand);
    case AShr: return value.ashr(operand);
    case Instruction::SExt: return value.sext(operand.getBitWidth());
    default: return value.zextOrTrunc(operand.getBitWidth());
    }
  }

  /// Whether it gives the same as it would on wider numbers.
  bool neverWraps(const APInt& value, bool isSigned) const {
    auto widened = [&](const APInt& number) {
      return isSigned ? number.sext(160) : number.zext(160);
    };
    APInt exact = Instruction::isCast(opcode) ? widened(value)
                                              : Step{opcode, widened(operand)}(widened(value));
    return exact == widened((*this)(value));
  }
};

using Chain = SmallVector<Step>;

unsigned anyWidth(Builder& b) { return b.choose.oneOf({8, 8, 16, 16, 32, 32, 32, 64}); }

APInt anyOffset(Builder& b, unsigned width) {
  Random random = b.choose.fork();
  if (b.choose.chance(25)) return edgeBits(random, width);
  return APInt(64, b.choose.between(0, 160) - int64_t{40}, /*isSigned=*/true).trunc(width);
}

Chain anyChain(Builder& b, unsigned width) {
  Chain chain;
  auto cast = [&] {
    unsigned next = anyWidth(b);
    if (next == width) return;
    chain.push_back(
        {next < width ? Instruction::Trunc : b.choose.oneOf({Instruction::SExt, Instruction::ZExt}),
         APInt::getZero(next)});
    width = next;
  };
  // Known bits are what lets a compiler move an offset out of a cast.
  if (b.choose.chance(55)) {
    unsigned kept = b.choose.between(4, 7);
    chain.push_back(b.choose.chance(50)
                        ? Step{And, APInt::getLowBitsSet(width, kept)}
                        : Step{b.choose.oneOf({LShr, LShr, AShr}), APInt(width, width - kept)});
  }
  for (unsigned left = b.choose.oneOf({1, 1, 2}); left > 0; --left) {
    if (b.choose.chance(20)) cast();
    if (b.choose.chance(25))
      chain.push_back({b.choose.oneOf({Shl, Mul}), APInt(width, b.choose.between(1, 3))});
    chain.push_back({b.choose.oneOf({Add, Add, Add, Add, Sub, Or, Xor}), anyOffset(b, width)});
    if (b.choose.chance(70)) cast();
  }
  return chain;
}

/// As a GEP reads it.
APInt indexOf(const Chain& chain, APInt value) {
  for (const Step& step : chain) value = step(value);
  return value.sext(64);
}

/// With some of the flags that hold for all the inputs, since an address must not be poison.
Value* emit(Builder& b, const Chain& chain, Value* value, std::vector<APInt> inputs) {
  for (const Step& step : chain) {
    Value* operand = b.getInt(step.operand);
    value = Instruction::isCast(step.opcode)
                ? b.CreateCast(Instruction::CastOps(step.opcode), value, operand->getType())
            : step.opcode == Sub ? b.CreateSub(operand, value)
                                 : b.CreateBinOp(Builder::Opcode(step.opcode), value, operand);
    auto flag = [&](auto holds) { return b.choose.chance(70) && all_of(inputs, holds); };
    auto* instruction = cast<Instruction>(value);
    if (isa<OverflowingBinaryOperator, TruncInst>(value)) {
      instruction->setHasNoSignedWrap(
          flag([&](const APInt& input) { return step.neverWraps(input, true); }));
      instruction->setHasNoUnsignedWrap(
          flag([&](const APInt& input) { return step.neverWraps(input, false); }));
    } else if (auto* disjoint = dyn_cast<PossiblyDisjointInst>(value)) {
      disjoint->setIsDisjoint(
          flag([&](const APInt& input) { return !input.intersects(step.operand); }));
    }
    for (APInt& input : inputs) input = step(input);
  }
  return value;
}

/// Loads from a table by `count` indices that differ in one constant. The inputs are those that
/// keep all of them close together, and the table is placed under them.
Value* indexedLoads(Builder& b, unsigned count) {
  unsigned width = anyWidth(b);
  Random random = b.choose.fork();
  APInt anchor = edgeBits(random, width);
  SmallVector<Chain> chains{anyChain(b, width)};
  APInt middle = indexOf(chains.front(), anchor);
  auto isClose = [&](const Chain& chain, const APInt& input) {
    return (indexOf(chain, input) - middle + reach).ule(2 * reach);
  };
  unsigned varied = b.choose.below(chains.front().size());
  for (unsigned distance = 1; distance < count; ++distance) {
    Chain chain = chains.front();
    if (is_contained({Add, Sub, Mul, Or, Xor}, chain[varied].opcode))
      chain[varied].operand += distance;
    else
      chain.push_back({Add, APInt(chain.back().operand.getBitWidth(), distance)});
    if (isClose(chain, anchor)) chains.push_back(chain);
  }

  std::vector<APInt> inputs{anchor};
  for (unsigned tries = 0; tries < 96; ++tries) {
    APInt input = tries % 2 == 0 ? edgeBits(random, width) : anchor + random.below(64) - 32;
    if (all_of(chains, [&](const Chain& chain) { return isClose(chain, input); }))
      inputs.push_back(input);
  }
  Value* input = b.input(
      b.getIntNTy(width), [&](Random& from) { return inputs[from.below(inputs.size())]; },
      b.spread());

  Type* element = b.getIntNTy(b.choose.oneOf({8, 8, 16, 32, 32, 64}));
  unsigned size = widthOf(element) / 8;
  // An index that is near zero is in bounds from the table's middle. Any other needs a base
  // outside.
  bool isInside = middle.abs().ule(reach);
  Value* table = b.buffer("table", (4 * reach + 1) * size, size,
                          b.choose.oneOf({Promise::Nothing, Promise::NoAliasReadOnly}));
  Value* base =
      b.CreateGEP(element, table, b.getInt(2 * reach - (isInside ? APInt::getZero(64) : middle)));
  GEPNoWrapFlags flags =
      isInside && b.choose.chance(50) ? GEPNoWrapFlags::inBounds() : GEPNoWrapFlags::none();
  Builder::Values loaded;
  for (const Chain& chain : chains)
    loaded.push_back(b.CreateAlignedLoad(
        element, b.CreateGEP(element, base, emit(b, chain, input, inputs), "", flags),
        Align(size)));
  return keepOne(b, loaded);
}

constexpr Feature features[] = {
    {"narrow-index", 8, [](Builder& b) { return indexedLoads(b, 1); }},
    {"related-indices", 6, [](Builder& b) { return indexedLoads(b, b.choose.between(2, 4)); }},
    {"far-offset", 4,
     [](Builder& b) {
       // Each instruction has its own range of offsets, and some must not start from a negative
       // base.
       Value* result = nullptr;
       withRegion(b, 16, Align(8), [&](Region region) {
         int64_t offset = int64_t{1} << b.choose.between(4, 24);
         offset -= int64_t{8} * b.choose.below(3);
         if (b.choose.chance(35)) offset = -offset;
         Value* back = b.input(
             b.getInt32Ty(), [=](Random&) { return APInt(32, -offset, /*isSigned=*/true); },
             b.spread());
         region.start.pointer =
             b.CreatePtrAdd(b.CreatePtrAdd(region.start.pointer, back), b.getInt64(offset));
         result = keepOne(b, region.scribble(b));
       });
       return result;
     }},
};

} // namespace

extern constinit const Family addressFeatures = features;

} // namespace lanediff::generators
