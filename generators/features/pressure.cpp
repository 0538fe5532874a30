// More live values than there are registers, and frames past the reach of an offset.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"
#include "generators/features/regions.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

/// Registers come in classes, and in tuples that have to be aligned.
Type* liveType(Builder& b) {
  Type* word = b.getInt32Ty();
  return b.choose.weighted<Type*>({{word, 6},
                                   {b.getInt64Ty(), 4},
                                   {b.getInt16Ty(), 2},
                                   {FixedVectorType::get(b.getInt16Ty(), 2), 1},
                                   {FixedVectorType::get(word, 3), 2},
                                   {FixedVectorType::get(word, 4), 4},
                                   {FixedVectorType::get(word, 8), 3},
                                   {FixedVectorType::get(word, 16), 3}});
}

/// Values that are each needed before the code in between, and again after it.
class LiveValues {
public:
  LiveValues(Builder& b, unsigned words, unsigned uniformPercent) : b(b) {
    constexpr unsigned starts = 8, rowSize = 64;
    Value* table =
        b.buffer("table", 4 * words * 4 + (starts + 2) * rowSize, 4, Promise::NoAliasReadOnly);
    std::array start{b.at(table, b.CreateAnd(b.globalId, starts - 1), rowSize),
                     b.at(table, b.CreateAnd(b.blockId, starts - 1), rowSize)};
    key = b.getInt32(0);
    for (uint64_t offset = 0, taken = 0; taken < words;) {
      Type* type = liveType(b);
      uint64_t size = PowerOf2Ceil(type->getPrimitiveSizeInBits() / 8);
      offset = alignTo(offset, size);
      Value* from = b.at(start[b.choose.chance(uniformPercent)], offset);
      values.push_back(
          b.markDefined(b.CreateAlignedLoad(type, from, Align(std::min<uint64_t>(size, 16)))));
      key = b.CreateAdd(key, wordOf(values.back()));
      offset += size;
      taken += divideCeil(size, 4);
      // A condition is a mask of lanes, in scalar registers.
      if (!type->isVectorTy() && b.choose.chance(25))
        values.push_back(b.CreateICmpSLT(values.back(), b.constant(type)));
    }
  }

  /// Some of them go through `work`, and so through its phis.
  void change(function_ref<Values(const Values&)> work) {
    SmallVector<unsigned> places;
    Values changing{key};
    for (unsigned place = b.choose.below(4); place < values.size() && places.size() < 6;
         place += b.choose.between(1, 8)) {
      places.push_back(place);
      changing.push_back(values[place]);
    }
    changing = work(changing);
    key = changing.front();
    for (auto [place, value] : zip(places, drop_begin(changing))) values[place] = value;
  }

  /// A chain, so that none of them can be used earlier.
  Value* consume() {
    Value* total = key;
    for (Value* value : reverse(values)) {
      Type* type = value->getType();
      if (type->isIntegerTy(1)) {
        total = b.CreateSelect(value, total, b.CreateNot(total));
        continue;
      }
      Value* salt = b.CreateZExtOrTrunc(total, type->getScalarType());
      if (type->isVectorTy()) salt = b.CreateVectorSplat(lanesOf(type), salt);
      total = b.CreateAdd(total, wordOf(b.CreateXor(value, salt)));
    }
    return total;
  }

private:
  Value* wordOf(Value* value) {
    if (value->getType()->isVectorTy()) value = b.CreateAddReduce(value);
    if (widthOf(value) > 32) value = b.CreateXor(value, b.CreateLShr(value, 32));
    return b.CreateZExtOrTrunc(value, b.getInt32Ty());
  }

  Builder& b;
  Values values;
  Value* key = nullptr;
};

Values throughBranch(Builder& b, const Values& values, function_ref<Values(const Values&)> arm) {
  Join after(b, "after", values);
  b.leaveIf(b.branchCondition(), [&] {
    Values taken;
    b.nested([&] { taken = arm(values); });
    b.CreateBr(after.edge(taken));
  });
  Values other = b.choose.chance(50) ? worked(b, values) : values;
  b.CreateBr(after.edge(other));
  return after.enter();
}

Value* underPressure(Builder& b, unsigned words, unsigned depth);

Values obstacle(Builder& b, Values values, unsigned depth) {
  auto inner = [&](const Values& carried) {
    return depth > 0 && b.choose.chance(50) ? obstacle(b, carried, depth - 1) : worked(b, carried);
  };
  switch (b.choose.below(3)) {
  case 0: return throughBranch(b, values, inner);
  case 1:
    return b.loop(tripCount(b, 3), values,
                  [&](Value*, const Values& carried) { return inner(carried); });
  default:
    values[0] = b.call(b.getInt32Ty(), {{values[0]}}, [&](const Values& parameters) {
      // One that needs many registers itself has to save its caller's.
      if (depth == 0 || b.choose.chance(50)) return worked(b, parameters)[0];
      return b.CreateXor(parameters[0], underPressure(b, b.choose.between(30, 70), 0));
    });
    return values;
  }
}

Value* underPressure(Builder& b, unsigned words, unsigned depth) {
  LiveValues live(b, words, b.choose.oneOf({0, 30, 70, 100}));
  for (unsigned left = depth == 0 ? 1 : b.choose.between(1, 2); left > 0; --left)
    live.change([&](const Values& values) { return obstacle(b, values, depth); });
  return live.consume();
}

/// Small regions, far apart in one frame.
Value* bigFrame(Builder& b) {
  constexpr uint64_t used = 16;
  uint64_t size = uint64_t{1} << b.choose.between(10, 13);
  size += used * b.choose.below(4);
  Align alignment(b.choose.oneOf({4, 16, 16, 64, 256}));
  Value* frame = b.local(ArrayType::get(b.getInt8Ty(), size + used), alignment);
  SmallVector<Region> regions;
  for (uint64_t offset : {uint64_t{0}, size / 2, size}) {
    Value* start =
        b.choose.chance(50)
            ? b.at(frame, offset)
            : b.CreateInBoundsPtrAdd(
                  frame,
                  b.input(b.getInt32Ty(), [=](Random&) { return APInt(32, offset); }, b.spread()));
    regions.push_back({{start, commonAlignment(alignment, offset)}, used});
    b.CreateAlignedStore(b.value(FixedVectorType::get(b.getInt32Ty(), used / 4)), start,
                         regions.back().start.alignment, /*isVolatile=*/true);
  }
  b.output(obstacle(b, {b.value(b.getInt32Ty())}, 1));
  Values loaded;
  for (const Region& region : regions) append_range(loaded, region.scribble(b));
  return keepOne(b, loaded);
}

bool hasRoom(const Builder& b) {
  constexpr unsigned mostInstructions = 150;
  return b.frame.module().getInstructionCount() < mostInstructions;
}

constexpr Feature features[] = {
    {"live-values", 6, [](Builder& b) { return underPressure(b, b.choose.between(50, 150), 2); },
     hasRoom},
    {"live-values-in-callee", 2,
     [](Builder& b) -> Value* {
       return b.call(b.getInt32Ty(), {},
                     [&](const Values&) { return underPressure(b, b.choose.between(50, 120), 1); });
     },
     hasRoom},
    {"big-frame", 3, bigFrame, hasRoom},
    {"big-frame-in-callee", 1,
     [](Builder& b) -> Value* {
       b.call(b.getVoidTy(), {}, [&](const Values&) -> Value* {
         b.output(bigFrame(b));
         return nullptr;
       });
       return nullptr;
     },
     hasRoom},
};

} // namespace

extern constinit const Family pressureFeatures = features;

} // namespace lanediff::generators
