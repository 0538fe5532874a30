// Matrix products among other work. Their bugs are in the copies between register files and in the
// wait states, so several sums stay live through loops, branches and calls.
#include "core/intrinsics.h"
#include "core/processor.h"
#include "generators/feature.h"
#include "generators/features/matrix_unit.h"

#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using matrix::Matrix;
using Values = Builder::Values;

class Products {
public:
  Products(Builder& b, unsigned count) : b(b), unit(b) {
    for (unsigned left = b.choose.between(1, 2); left > 0; --left) {
      lefts.push_back(unit.input(Matrix::A));
      rights.push_back(unit.input(Matrix::B));
    }
    while (sums.size() < count)
      sums.push_back(b.choose.chance(65) ? unit.input(Matrix::C) : splat());
  }

  /// Each sum gets a product, and some are touched between them.
  void addRound() {
    for (Value*& sum : sums) {
      if (b.choose.chance(25)) sum = touched(sum);
      Value* addend = b.choose.chance(85) ? sum : b.choose.among(sums);
      sum = product(addend);
      if (b.choose.chance(15)) sum = product(sum);
    }
  }

  /// The first one's result is a factor of the next.
  void addChain() {
    Value* factor = unit.factorFrom(product(splat()));
    Value* other = b.choose.among(rights);
    sums.front() = !factor ? product(sums.front()) : unit.multiply(factor, other, sums.front());
  }

  void addLoop() {
    Value* trips =
        b.choose.chance(50) ? b.getInt32(3) : b.CreateAdd(uniformBelow(3), b.getInt32(1));
    sums = b.loop(trips, sums, [&](Value*, const Values& carried) {
      sums = carried;
      addRound();
      if (b.choose.chance(30)) std::rotate(sums.begin(), sums.begin() + 1, sums.end());
      return sums;
    });
  }

  void addBranch() {
    Values skipped = sums;
    Value* isTaken = b.CreateIsNull(uniformBelow(2));
    BasicBlock *before = b.GetInsertBlock(), *last = nullptr;
    b.when(isTaken, [&] {
      addRound();
      last = b.GetInsertBlock();
    });
    for (auto [sum, old] : zip(sums, skipped)) {
      PHINode* phi = b.CreatePHI(sum->getType(), 2);
      phi->addIncoming(old, before);
      phi->addIncoming(sum, last);
      sum = phi;
    }
  }

  /// The other sums are live across it.
  void addCall() {
    Value*& sum = sums[b.choose.below(sums.size())];
    sum = b.call(sum->getType(), {{sum, {}}}, [&](const Values& given) {
      return b.choose.chance(75) ? product(given[0]) : plus(given[0], splat());
    });
  }

  void finish() {
    for (Value* sum : sums) unit.output(b.choose.chance(30) ? touched(sum) : sum);
  }

private:
  Value* product(Value* addend) {
    Value* left = b.choose.among(lefts);
    return unit.multiply(left, b.choose.among(rights), addend);
  }

  Value* uniformBelow(unsigned bound) {
    return b.input(b.getInt32Ty(), below(32, bound),
                   b.choose.oneOf({Spread::Parameter, Spread::Uniform}));
  }

  Value* splat() {
    int value = b.choose.oneOf({0, 0, 1, 2, -1, 3});
    return isFloating(unit.sumType()) ? ConstantFP::get(unit.sumType(), value)
                                      : ConstantInt::getSigned(unit.sumType(), value);
  }

  Value* plus(Value* left, Value* right) {
    return isFloating(left->getType()) ? b.CreateFAdd(left, right) : b.CreateAdd(left, right);
  }

  Value* touched(Value* sum) {
    unsigned size = lanesOf(sum->getType());
    Value* other = b.choose.chance(60) ? b.choose.among(sums) : splat();
    switch (unit.isOpaque() ? 0 : b.choose.below(4)) {
    case 0: return plus(sum, other);
    case 1: return b.CreateSelect(b.branchCondition(), sum, other);
    case 2: {
      Value* element = b.CreateExtractElement(other, b.choose.below(size));
      Value* twice = plus(element, element);
      return b.CreateInsertElement(sum, twice, b.choose.below(size));
    }
    default:
      int first = int(b.choose.oneOf({2U, 4U, size / 2}) % size);
      return b.CreateShuffleVector(sum, other, to_vector(seq<int>(first, first + int(size))));
    }
  }

  Builder& b;
  MatrixUnit unit;
  Values lefts, rights, sums;
};

template <void (Products::*Middle)(), unsigned MostSums = 3> Value* products(Builder& b) {
  Products all(b, b.choose.between(MostSums > 3 ? 4 : 1, MostSums));
  if (b.choose.chance(50)) all.addRound();
  (all.*Middle)();
  if (b.choose.chance(40)) all.addRound();
  all.finish();
  return nullptr;
}

bool withWholeWaves(const Builder& b) {
  return b.isOutermost() && b.blockThreads() % 64 == 0 && b.support.llvmVersion >= 22;
}

template <Intrinsic::ID Id> bool withTiles(const Builder& b) {
  return withWholeWaves(b) && b.support.isOnlyFor(Backend::NVPTX) && b.support.has(Id);
}

/// Every thread has one row of 16 bytes in shared memory, and gives the address of another's.
Value* moveTiles(Builder& b, bool stores) {
  Type* row = FixedVectorType::get(b.getInt32Ty(), 4);
  if (!b.canShare(16 * b.blockThreads())) return nullptr;
  Value *rows = b.sharedArray(16 * b.blockThreads()), *own = b.at(rows, b.threadId, 16);
  b.CreateAlignedStore(b.input(row), own, Align(16));
  b.barrier();
  Value* given = b.at(rows, b.CreateXor(b.threadId, b.choose.below(64)), 16);
  if (b.choose.chance(30)) given = b.inSpace(given, Space::Generic);
  unsigned count = b.choose.oneOf({1, 2, 4});
  std::string name = formatv("llvm.nvvm.{0}matrix.sync.aligned.m8n8.x{1}{2}.b16",
                             stores ? "st" : "ld", count, b.choose.chance(50) ? ".trans" : "");
  Values arguments{given};
  while (stores && arguments.size() <= count) arguments.push_back(b.value(b.getInt32Ty()));
  Value* moved =
      b.CreateIntrinsic(Intrinsic::lookupIntrinsicID(name), {given->getType()}, arguments);
  if (stores) {
    b.barrier();
    return b.CreateAlignedLoad(row, own, Align(16));
  }
  for (unsigned i = 1; i < count; ++i) b.output(b.CreateExtractValue(moved, i));
  return count == 1 ? moved : b.CreateExtractValue(moved, 0);
}

Value* convert(Builder& b) {
  Intrinsic::ID id = b.choose.among(narrowConversionsOf(b.support.targets.front()));
  matrix::Conversion conversion = *matrix::Conversion::named(Intrinsic::getBaseName(id), false);
  Function* callee = Intrinsic::getOrInsertDeclaration(&b.frame.module(), id);
  unsigned narrowBits = conversion.count * std::min(bitsOf(conversion.to), bitsOf(conversion.from));
  // The scale is the last float.
  unsigned scale = conversion.isScaled ? callee->arg_size() - 1 - (narrowBits < 32) : UINT_MAX;
  Values arguments;
  for (llvm::Argument& parameter : callee->args()) {
    Type* type = parameter.getType();
    Spread spread = b.choose.chance(10) && lanesOf(type) == 1 ? Spread::Constant : b.spread();
    if (parameter.hasAttribute(Attribute::ImmArg))
      arguments.push_back(ConstantInt::get(type, b.choose.below(32 / narrowBits)));
    else if (parameter.getArgNo() == scale)
      arguments.push_back(
          b.input(type, floatsAmong(formatOf(type), {1, 2, 0.5, 4, 0.125, 3}), spread));
    else if (isFloating(type) && b.choose.chance(70))
      arguments.push_back(
          b.input(type,
                  floatsAmong(formatOf(type), {0, -0.0, 0.01, 0.25, -0.3, 0.75, 1.0625, -1.125,
                                               1.25, 2.5, -5, 7, 26, 200}),
                  spread));
    else
      arguments.push_back(b.input(type, edgesOf(type), spread));
  }
  b.output(b.CreateCall(callee, arguments));
  return nullptr;
}

constexpr Feature features[] = {
    {"matrix-product", 3, products<&Products::addRound>, withWholeWaves},
    {"matrix-chain", 3, products<&Products::addChain>, withWholeWaves},
    {"matrix-loop", 4, products<&Products::addLoop>, withWholeWaves},
    {"matrix-branch", 2, products<&Products::addBranch>, withWholeWaves},
    {"matrix-call", 2, products<&Products::addCall>, withWholeWaves},
    {"matrix-pressure", 1, products<&Products::addLoop, 7>, withWholeWaves},
    {"matrix-load-tiles", 2, [](Builder& b) { return moveTiles(b, /*stores=*/false); },
     withTiles<Intrinsic::nvvm_ldmatrix_sync_aligned_m8n8_x1_b16>},
    {"matrix-store-tiles", 2, [](Builder& b) { return moveTiles(b, /*stores=*/true); },
     withTiles<Intrinsic::nvvm_stmatrix_sync_aligned_m8n8_x1_b16>},
    {"matrix-narrow-floats", 5, convert,
     [](const Builder& b) {
       return b.support.llvmVersion >= 22 &&
              !narrowConversionsOf(b.support.targets.front()).empty();
     }},
};

} // namespace

extern constinit const Family matrixFeatures = features;

} // namespace lanediff::generators
