#include "generators/features/regions.h"

#include "generators/features/aggregates.h"

using namespace llvm;

namespace lanediff::generators {

Place Region::at(Builder& b, uint64_t offset) const {
  return {b.at(start.pointer, offset), commonAlignment(start.alignment, offset)};
}

Place Region::anyPlace(Builder& b, uint64_t bytes) const {
  uint64_t unit = b.choose.chance(50) ? PowerOf2Ceil(bytes) : 1U << b.choose.below(4);
  unsigned places = (size - bytes) / unit + 1;
  if (b.choose.chance(60)) return at(b, unit * b.choose.below(places));
  unsigned skipped = b.choose.chance(50) ? b.choose.below(places) : 0;
  Value* moved = b.at(start.pointer, b.index(b.getInt32Ty(), places - skipped), unit);
  return {b.at(moved, unit * skipped), commonAlignment(start.alignment, unit)};
}

Builder::Values Region::scribble(Builder& b) const {
  Builder::Values loaded;
  bool isVolatile = b.choose.chance(8);
  for (unsigned left = b.choose.between(2, 5); left > 0; --left) {
    Type* type = leafType(b, Leaves::WholeBytes);
    if (type->getPrimitiveSizeInBits() > 8 * size) type = b.getInt8Ty();
    auto [pointer, alignment] = anyPlace(b, type->getPrimitiveSizeInBits() / 8);
    if (left == 1 || b.choose.chance(30))
      loaded.push_back(b.CreateAlignedLoad(type, pointer, alignment, isVolatile));
    else
      b.CreateAlignedStore(b.operand(type), pointer, alignment, isVolatile);
  }
  return loaded;
}

Align anyAlignment(Builder& b) { return Align(b.choose.oneOf({1, 2, 4, 4, 8, 16, 16})); }

void withRegion(Builder& b, uint64_t size, Align alignment, function_ref<void(const Region&)> use) {
  uint64_t stride = alignTo(size, alignment), skipped = alignment.value() * b.choose.below(2);
  auto rowOf = [&](Value* array, Value* id) { return b.at(b.at(array, id, stride), skipped); };
  unsigned elementSize = b.choose.oneOf({1, 4});
  Value* row = rowOf(b.buffer("region", b.threads() * stride + skipped, elementSize,
                              b.choose.oneOf({Promise::Nothing, Promise::NoAlias})),
                     b.globalId);
  auto useAt = [&](Value* pointer, Space home) {
    use({{b.inSpace(pointer, b.choose.chance(35) ? Space::Generic : home), alignment}, size});
  };

  Space home =
      b.choose.weighted<Space>({{Space::Global, 4}, {Space::Private, 4}, {Space::Shared, 3}});
  uint64_t sharedSize = b.blockThreads() * stride + skipped;
  bool canShare = b.canShare(sharedSize) && alignment <= Align(16);
  if (home == Space::Global || (home == Space::Shared && !canShare))
    return useAt(row, Space::Global);

  Value* copy = home == Space::Shared ? rowOf(b.sharedArray(sharedSize), b.threadId)
                                      : b.local(ArrayType::get(b.getInt8Ty(), size), alignment);
  b.CreateMemCpy(copy, alignment, row, alignment, size);
  useAt(copy, home);
  b.CreateMemCpy(row, alignment, copy, alignment, size);
}

} // namespace lanediff::generators
