// Floating-point atomics. Threads contend only where every order gives the same sum.
#include "generators/feature.h"
#include "generators/features/cells.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

constexpr Feature features[] = {
    {"float-atomicrmw", 4,
     [](Builder& b) {
       Type* type = floatAtomicType(b);
       Value* old = nullptr;
       withOwnCell(b, type,
                   [&](Value* cell) { old = update(b, cell, b.input(type), Scope::Thread); });
       return b.choose.chance(75) ? old : nullptr;
     }},
    {"contended-float-atomicrmw", 3,
     [](Builder& b) -> Value* {
       using Op = AtomicRMWInst;
       Type* type = floatAtomicType(b);
       const fltSemantics& format = formatOf(type);
       Draw exact = APFloat::semanticsPrecision(format) < 10
                        ? floatsAmong(format, {-1, 1})
                        : floatsAmong(format, {-3, -1, 0.5, 1, 2, 4});
       contend(b, type, exact, [&](Value* cell, Scope narrowest) {
         Value* value = b.input(type, exact, b.choose.chance(20) ? Spread::Constant : b.spread());
         return update(b, cell, value, narrowest,
                       b.choose.oneOf({Op::FAdd, Op::FAdd, Op::FSub, Op::FMin, Op::FMax}));
       });
       return nullptr;
     }},
};

} // namespace

extern constinit const Family floatAtomicFeatures = features;

} // namespace lanediff::generators
