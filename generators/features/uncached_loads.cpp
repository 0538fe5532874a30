// Near misses: loads that look as if they could be cached, and must not be.
#include "generators/feature.h"
#include "generators/features/atomic_style.h"
#include "generators/features/tables.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

/// A row for each thread, in a buffer that the kernel writes.
Value* writable(Builder& b, const RowLayout& layout) {
  return b.buffer("scratch", layout.sizeFor(b.threads()), layout.elementSize(),
                  b.choose.chance(80) ? Promise::NoAlias : Promise::Nothing);
}

Value* readOnly(Builder& b, const RowLayout& layout) {
  return b.buffer("table", layout.sizeFor(b.threads()), layout.elementSize(),
                  Promise::NoAliasReadOnly);
}

/// The thread's own id, in a way that keeps the compiler from forwarding a store to a load.
Value* opaqueId(Builder& b) {
  return b.CreateAdd(b.globalId, b.input(b.getInt32Ty(), below(32, 1), b.spread()));
}

constexpr Feature features[] = {
    {"load-after-store", 2,
     [](Builder& b) {
       RowLayout layout = RowLayout::any(b);
       Value* array = writable(b, layout);
       auto store = [&] { layout.storeAnything(b, layout.row(b, array, b.globalId)); };
       if (b.choose.chance(40))
         b.when(b.branchCondition(), store);
       else
         store();
       return consumeLoad(b, layout.load(b, layout.row(b, array, opaqueId(b))));
     }},
    {"load-then-store-in-loop", 1,
     [](Builder& b) {
       RowLayout layout = RowLayout::any(b);
       Value* array = writable(b, layout);
       Value* id = opaqueId(b);
       Value* last = nullptr;
       b.loop(b.index(b.getInt32Ty(), 4), {}, [&](Value*, const Builder::Values&) {
         last = layout.load(b, layout.row(b, array, id));
         layout.storeAnything(b, layout.row(b, array, b.globalId));
         return Builder::Values{};
       });
       return consumeLoad(b, last);
     }},
    {"load-cached-or-written", 2,
     [](Builder& b) {
       RowLayout layout = RowLayout::any(b);
       Value *written = writable(b, layout), *other = readOnly(b, layout);
       layout.storeAnything(b, layout.row(b, written, b.globalId));
       if (b.choose.chance(50)) std::swap(written, other);
       Value* either = b.CreateSelect(b.branchCondition(), written, other);
       return consumeLoad(b, layout.load(b, layout.row(b, either, b.globalId)));
     }},
    {"load-after-barrier", 2,
     [](Builder& b) {
       RowLayout layout = RowLayout::any(b);
       // noalias would let the compiler move the load above the barrier.
       Value* array =
           b.buffer("scratch", layout.sizeFor(b.threads()), layout.elementSize(), Promise::Nothing);
       layout.storeAnything(b, layout.row(b, array, b.globalId));
       b.barrier();
       Value* blockStart = b.CreateMul(b.blockId, b.getInt32(b.blockThreads()));
       Value* writer = b.CreateAdd(blockStart, b.index(b.getInt32Ty(), b.blockThreads()));
       return consumeLoad(b, layout.load(b, layout.row(b, array, writer)));
     },
     whereConverged},
    {"volatile-or-atomic-load", 1,
     [](Builder& b) {
       RowLayout layout = RowLayout::any(b);
       bool isAtomic = b.support.has(Capability::OrderedAtomics) && b.choose.chance(40);
       if (isAtomic) {
         unsigned size = b.choose.oneOf({1, 2, 4, 8});
         layout = {b.getIntNTy(8 * size), Align(size), 0, size};
       }
       Value* array = readOnly(b, layout);
       LoadInst* load =
           layout.load(b, layout.row(b, array, b.choose.oneOf({b.globalId, b.blockId})));
       if (isAtomic)
         makeAtomic(b, load, Scope::Thread);
       else
         load->setVolatile(true);
       return consumeLoad(b, load);
     }},
};

} // namespace

extern constinit const Family uncachedLoadFeatures = features;

} // namespace lanediff::generators
