#include "generators/features/cells.h"

#include "core/elements.h"
#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

Value* sometimesGeneric(Builder& b, Value* pointer, Space home) {
  return b.inSpace(pointer, b.choose.chance(35) ? Space::Generic : home);
}

Value* globalCells(Builder& b, Type* type, uint64_t count, const Draw& initial, Promise promise) {
  unsigned size = widthOf(type) / 8;
  Buffer cells{integerElement(size), alignTo(count * lanesOf(type) * size, 8) / size};
  Random random = b.choose.fork();
  while (cells.values.size() < cells.size()) appendElement(cells.values, initial(random));
  return b.frame.addBuffer("cells", b.featureName(), std::move(cells),
                           b.choose.oneOf({Space::Global, Space::Generic}), promise);
}

void withContendedCell(Builder& b, Type* type, const Draw& initial,
                       function_ref<void(Value*, Scope)> use) {
  unsigned size = atomicAlignment(type).value();
  unsigned count = std::min<uint64_t>(b.choose.oneOf({1, 1, 2, 4, 8}), b.blockThreads());
  // AMDGPU's atomic optimiser acts where a whole wave has one address.
  Value* index = count == 1            ? b.getInt32(0)
                 : b.choose.chance(50) ? b.CreateURem(b.threadId, b.getInt32(count))
                                       : b.index(b.getInt32Ty(), count);

  if (!b.isConverged() || b.choose.chance(60)) {
    bool perBlock = b.choose.chance(50);
    Value* cells =
        globalCells(b, type, perBlock ? b.blocks() * count : count, initial, Promise::Nothing);
    if (perBlock) cells = b.at(cells, b.blockId, count * size);
    use(sometimesGeneric(b, b.at(cells, index, size), Space::Global),
        perBlock || b.blocks() == 1 ? Scope::Block : Scope::Device);
    return;
  }

  Value* cells = b.sharedArray(count * size);
  Value* isOwner = b.CreateICmpULT(b.threadId, b.getInt32(count));
  b.when(isOwner, [&] {
    Value* value = b.input(type, initial, Spread::Divergent);
    b.CreateAlignedStore(value, b.at(cells, b.threadId, size), Align(size));
  });
  b.barrier();
  use(sometimesGeneric(b, b.at(cells, index, size), Space::Shared), Scope::Block);
  b.barrier();
  b.when(isOwner,
         [&] { b.output(b.CreateAlignedLoad(type, b.at(cells, b.threadId, size), Align(size))); });
}

} // namespace

void withOwnCell(Builder& b, Type* type, function_ref<void(Value*)> use, bool mayBePrivate) {
  unsigned size = atomicAlignment(type).value();
  unsigned stride = b.choose.chance(50) ? size : std::max(size, b.choose.oneOf({4U, 8U}));
  Type* whole = b.getIntNTy(8 * stride);
  enum class Home { Global, Shared, Private, Either };
  auto home = b.choose.weighted<Home>({{Home::Global, 10},
                                       {Home::Shared, 8},
                                       {Home::Private, mayBePrivate && since22(b) ? 1U : 0U},
                                       {Home::Either, 2}});

  if (!b.canShare(b.blockThreads() * stride)) home = Home::Global;
  Draw initial = [&](Random& random) {
    if (!isFloating(type)) return edgeBits(random, 8 * stride);
    APInt bits(8 * stride, 0);
    for (unsigned at = 0; at < 8 * stride; at += widthOf(type))
      bits.insertBits(edgesOf(type)(random), at);
    return bits;
  };

  Value *global = nullptr, *shared = nullptr;
  if (home == Home::Global || home == Home::Either)
    global = b.at(globalCells(b, whole, b.threads(), initial,
                              b.choose.oneOf({Promise::Nothing, Promise::NoAlias})),
                  b.globalId, stride);
  if (home != Home::Global) {
    shared = home == Home::Private
                 ? b.local(whole, Align(stride))
                 : b.at(b.sharedArray(b.blockThreads() * stride), b.threadId, stride);
    b.CreateAlignedStore(b.input(whole, initial, b.spread()), shared, Align(stride));
  }
  Value* cell = home == Home::Global    ? sometimesGeneric(b, global, Space::Global)
                : home == Home::Private ? sometimesGeneric(b, shared, Space::Private)
                : home == Home::Shared
                    ? sometimesGeneric(b, shared, Space::Shared)
                    : b.select({b.branchCondition(), b.inSpace(global, Space::Generic),
                                b.inSpace(shared, Space::Generic)});
  use(stride == size ? cell : b.at(cell, b.index(b.getInt32Ty(), stride / size), size));
  if (!shared) return;
  // Only as a float is a NaN still held to be one.
  Type* read = isFloating(type) && stride == size ? type : whole;
  b.output(b.CreateAlignedLoad(read, shared, Align(stride)));
}

void contend(Builder& b, Type* type, const Draw& initial,
             function_ref<Value*(Value*, Scope)> access) {
  withContendedCell(b, type, initial, [&](Value* pointer, Scope narrowest) {
    auto act = [&] {
      Value* returned = access(pointer, narrowest);
      if (b.choose.chance(85)) b.output(returned);
    };
    if (b.choose.chance(30))
      b.when(b.branchCondition(), act);
    else
      act();
  });
}

} // namespace lanediff::generators
