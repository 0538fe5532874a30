// Module globals: initialisers of every type, addresses of other globals, and writes.
#include "generators/feature.h"
#include "generators/features/aggregates.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

Space anySpace(Builder& b) {
  return b.choose.weighted<Space>({{Space::Global, 6}, {Space::Constant, 3}, {Space::Generic, 1}});
}

/// Mostly one that the compiler cannot read for itself.
GlobalVariable* define(Builder& b, Constant* initializer, Space space, bool mayBeConstant = true) {
  bool isConstant = mayBeConstant && b.choose.chance(25);
  auto* variable = new GlobalVariable(
      b.frame.module(), initializer->getType(), isConstant,
      b.choose.chance(40) ? GlobalValue::InternalLinkage : GlobalValue::ExternalLinkage,
      initializer, "global", nullptr, GlobalValue::NotThreadLocal, unsigned(space));
  if (!variable->hasLocalLinkage()) variable->setVisibility(GlobalValue::ProtectedVisibility);
  variable->setAlignment(naturalAlignment(b, initializer->getType()));
  return variable;
}

Type* anyContents(Builder& b) {
  if (b.choose.chance(55)) return aggregateType(b, Leaves::UpTo64Bits);
  // Lanes of less than a byte lie packed.
  if (b.choose.chance(12)) {
    Type* lane = b.getIntNTy(b.choose.oneOf({1, 2, 4}));
    return FixedVectorType::get(lane, b.choose.oneOf({2, 4, 8}));
  }
  if (b.choose.chance(50)) return b.freshType();
  Type* lane = b.freshType()->getScalarType();
  return FixedVectorType::get(lane, b.choose.oneOf({2, 3, 4, 8}));
}

/// An address that the compiler cannot see through.
Value* obscured(Builder& b, Value* pointer) {
  return b.at(pointer, b.input(b.getInt32Ty(), below(32, 1), b.spread()), 1);
}

Value* addressTable(Builder& b) {
  Type* element = leafType(b, Leaves::WholeBytes);
  constexpr unsigned length = 4;
  Space space = anySpace(b);
  Type* held = b.getPtrTy(unsigned(b.choose.chance(50) ? space : Space::Generic));
  bool asInteger = held == b.getPtrTy() && b.choose.chance(20), isPacked = b.choose.chance(20);
  Type* tag = b.choose.chance(50) ? leafType(b, Leaves::WholeBytes) : nullptr;

  SmallVector<Constant*> entries;
  GlobalVariable* target = nullptr;
  for (unsigned left = b.choose.between(1, 3); left > 0; --left) {
    if (!target || b.choose.chance(50))
      target = define(b, constantOf(b, ArrayType::get(element, length)), space);
    // An integer may get part of its offset by addition.
    unsigned index = b.choose.below(length), added = asInteger && b.rarely() ? index : 0;
    Constant* entry = ConstantExpr::getPointerCast(
        ConstantExpr::getInBoundsGetElementPtr(element, target, b.getInt64(index - added)), held);
    if (asInteger)
      entry = ConstantExpr::getAdd(ConstantExpr::getPtrToInt(entry, b.getInt64Ty()),
                                   b.getInt64(added * allocatedSize(b, element)));
    entries.push_back(tag ? ConstantStruct::getAnon({constantOf(b, tag), entry}, isPacked) : entry);
  }
  Type* entryType = entries.front()->getType();
  Value* table = define(b, ConstantArray::get(ArrayType::get(entryType, entries.size()), entries),
                        anySpace(b));
  Value* start = obscured(b, table);
  Value* entry = b.CreateGEP(entryType, start, b.index(b.getInt32Ty(), entries.size()));
  Leaf address = leavesOf(b, entryType).back();
  if (tag) b.output(b.CreateAlignedLoad(tag, entry, Align(1)));
  Value* pointer = b.CreateAlignedLoad(address.type, b.at(entry, address.offset),
                                       Align(tag && isPacked ? 1 : 8));
  return b.CreateAlignedLoad(element, b.CreateBitOrPointerCast(pointer, held),
                             naturalAlignment(b, element));
}

constexpr Feature features[] = {
    {"global-initialiser", 7,
     [](Builder& b) {
       Type* type = anyContents(b);
       Constant* contents = constantOf(b, type);
       GlobalVariable* variable = define(b, contents, anySpace(b));
       return readBack(b, type, b.choose.chance(60) ? obscured(b, variable) : variable,
                       *variable->getAlign());
     }},
    {"global-array", 4,
     [](Builder& b) {
       Type* element = b.choose.chance(50) ? aggregateType(b, Leaves::UpTo64Bits)
                                           : leafType(b, Leaves::UpTo64Bits);
       unsigned length = b.choose.between(2, 6);
       Constant* contents = constantOf(b, ArrayType::get(element, length));
       Value* array = define(b, contents, anySpace(b));
       if (b.choose.chance(25)) array = b.inSpace(array, Space::Generic);
       return readBack(b, element,
                       b.CreateInBoundsGEP(element, array, b.index(b.getInt32Ty(), length)),
                       naturalAlignment(b, element));
     }},
    {"global-addresses", 3, addressTable},
    {"written-global", 2,
     [](Builder& b) -> Value* {
       Type* element = leafType(b, Leaves::WholeBytes);
       Align alignment = naturalAlignment(b, element);
       Value* array =
           define(b, Constant::getNullValue(ArrayType::get(element, b.threads())), Space::Global,
                  /*mayBeConstant=*/false);
       Value* own = b.CreateInBoundsGEP(element, array, b.globalId);
       Value* value = b.value(element);
       b.when(b.branchCondition(), [&] { b.CreateAlignedStore(value, own, alignment); });
       return b.CreateAlignedLoad(element, obscured(b, own), alignment);
     }},
};

} // namespace

extern constinit const Family globalFeatures = features;

} // namespace lanediff::generators
