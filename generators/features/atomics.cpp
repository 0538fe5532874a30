// Integer atomics and fences.
#include "generators/feature.h"
#include "generators/features/cells.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

Value* definedOperand(Builder& b, Type* type) {
  return b.choose.chance(25) ? b.constant(type) : b.defined(type);
}

/// Sub-word results come back in a wider register, whose high bits an extension shows.
Value* sometimesExtended(Builder& b, Value* value) {
  if (b.choose.chance(50)) return value;
  return b.resize({value, b.wider(value->getType()), b.choose.chance(50)});
}

/// Runs `access` on a cell of the thread's own, and returns what it read.
Value* onOwnCell(Builder& b, function_ref<Value*(Value* pointer, Type* type)> access) {
  Type* type = atomicType(b);
  Value* result = nullptr;
  withOwnCell(b, type, [&](Value* pointer) { result = access(pointer, type); });
  return result ? sometimesExtended(b, result) : nullptr;
}

constexpr Feature features[] = {
    {"atomicrmw", 8,
     [](Builder& b) {
       return onOwnCell(b, [&](Value* pointer, Type* type) -> Value* {
         Value* old = update(b, pointer, definedOperand(b, type), Scope::Thread);
         // Each operation has its own instruction for each width and space, so a cell sees several.
         for (unsigned more = b.choose.below(5); more > 0; --more) {
           if (b.choose.chance(80)) b.output(old);
           old = update(b, pointer, b.choose.chance(15) ? old : definedOperand(b, type),
                        Scope::Thread);
         }
         return b.choose.chance(80) ? old : nullptr;
       });
     }},
    {"cmpxchg", 4,
     [](Builder& b) {
       return onOwnCell(b, [&](Value* pointer, Type* type) {
         auto [held, expected] =
             b.related(type, edges(widthOf(type)), [](Random& random, const APInt& other) {
               return random.below(2) == 0 ? other : near(random, other);
             });
         b.CreateAlignedStore(held, pointer, atomicAlignment(type));
         Value* both = exchange(b, pointer, expected, definedOperand(b, type), Scope::Thread);
         if (b.choose.chance(70)) b.output(b.CreateExtractValue(both, 1));
         return b.CreateExtractValue(both, 0);
       });
     }},
    {"atomic-load-store", 4,
     [](Builder& b) {
       return onOwnCell(b, [&](Value* pointer, Type* type) {
         auto store = [&] {
           Value* value = definedOperand(b, type);
           makeAtomic(b, b.CreateAlignedStore(value, pointer, atomicAlignment(type)),
                      Scope::Thread);
         };
         if (b.choose.chance(50)) store();
         LoadInst* load = b.CreateAlignedLoad(type, pointer, atomicAlignment(type));
         makeAtomic(b, load, Scope::Thread);
         load->setVolatile(b.choose.chance(10));
         if (b.choose.chance(50)) store();
         return load;
       });
     },
     given<Capability::OrderedAtomics>},
    {"fence", 2,
     [](Builder& b) {
       return onOwnCell(b, [&](Value* pointer, Type* type) {
         b.CreateAlignedStore(definedOperand(b, type), pointer, atomicAlignment(type));
         fence(b, Scope::Thread);
         return update(b, pointer, definedOperand(b, type), Scope::Thread);
       });
     },
     given<Capability::Fences>},
    {"contended-atomicrmw", 8,
     [](Builder& b) -> Value* {
       Type* type = atomicType(b);
       contend(b, type, edges(widthOf(type)), [&](Value* pointer, Scope narrowest) {
         return update(b, pointer, definedOperand(b, type), narrowest);
       });
       return nullptr;
     }},
    {"contended-cmpxchg", 2,
     [](Builder& b) -> Value* {
       // With few distinct values, many exchanges succeed.
       Type* type = atomicType(b);
       Random random = b.choose.fork();
       std::array<APInt, 3> values;
       for (APInt& value : values) value = edgeBits(random, widthOf(type));
       Draw few = [&](Random& from) { return values[from.below(values.size())]; };
       contend(b, type, few, [&](Value* pointer, Scope narrowest) {
         Value* expected = b.input(type, few, b.spread());
         Value* value = b.input(type, few, Spread::Divergent);
         return b.CreateExtractValue(exchange(b, pointer, expected, value, narrowest), 0);
       });
       return nullptr;
     }},
};

} // namespace

extern constinit const Family atomicFeatures = features;

} // namespace lanediff::generators
