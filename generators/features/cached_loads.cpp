// Loads that a backend may serve from a read-only or scalar cache.
#include "generators/feature.h"
#include "generators/features/tables.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

constexpr unsigned rows = 16;

/// Why the compiler may assume that nothing writes the table.
enum class Guarantee { NoAliasReadOnly, InvariantLoad, ConstantSpace, ConstantGlobal };

Guarantee anyGuarantee(Builder& b) {
  return b.choose.weighted<Guarantee>({{Guarantee::NoAliasReadOnly, 4},
                                       {Guarantee::InvariantLoad, 3},
                                       {Guarantee::ConstantSpace, 2},
                                       {Guarantee::ConstantGlobal, 1}});
}

struct Table {
  explicit Table(Builder& b) : b(b), layout(RowLayout::any(b)), guarantee(anyGuarantee(b)) {}

  Value* newArray(uint64_t count) const {
    uint64_t size = layout.sizeFor(count);
    if (guarantee == Guarantee::NoAliasReadOnly || guarantee == Guarantee::InvariantLoad)
      return b.buffer("table", size, layout.elementSize(),
                      guarantee == Guarantee::InvariantLoad ? Promise::Nothing
                                                            : Promise::NoAliasReadOnly);
    Bytes contents = b.edgeBytes(size, layout.elementSize());
    Constant* bytes = ConstantDataArray::get(b.getContext(), contents);
    Space space = guarantee == Guarantee::ConstantSpace ? Space::Constant : Space::Global;
    auto* array = new GlobalVariable(b.frame.module(), bytes->getType(), /*isConstant=*/true,
                                     GlobalValue::InternalLinkage, bytes, "table", nullptr,
                                     GlobalValue::NotThreadLocal, unsigned(space));
    array->setAlignment(layout.alignment);
    return array;
  }

  Value* anyRow(Value* array) const {
    Value* index = b.choose.chance(30)
                       ? b.CreateAnd(b.choose.oneOf({b.threadId, b.blockId}), rows - 1)
                       : b.index(b.getInt32Ty(), rows);
    return layout.row(b, array, index);
  }

  Value* load(Value* pointer) const {
    LoadInst* load = layout.load(b, pointer);
    if (guarantee == Guarantee::InvariantLoad)
      load->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(b.getContext(), {}));
    return b.markDefined(load);
  }

  Builder& b;
  RowLayout layout;
  Guarantee guarantee;
};

constexpr Feature features[] = {
    {"cached-load", 12,
     [](Builder& b) {
       Table table(b);
       Value* array = table.newArray(rows);
       if (b.choose.chance(10)) array = b.inSpace(array, Space::Generic);
       return consumeLoad(b, table.load(table.anyRow(array)));
     }},
    {"cached-neighbours", 5,
     [](Builder& b) {
       // The vectoriser merges these, over gaps too.
       Table table(b);
       constexpr unsigned reach = 8;
       Value* first = table.anyRow(table.newArray(rows + reach));
       Value* sum = asIntegers(b, table.load(first));
       for (unsigned left = b.choose.between(1, 3), row = 0; left > 0; --left) {
         row += b.choose.chance(75) ? 1 : 2;
         Value* next = table.load(b.at(first, b.getInt32(row), table.layout.stride));
         if (b.choose.chance(40))
           b.output(consumeLoad(b, next));
         else
           sum = b.op({b.choose.oneOf({Add, Sub, Xor}), sum, asIntegers(b, next)});
       }
       return consumeLoad(b, sum);
     }},
    {"cached-induction", 5,
     [](Builder& b) {
       Table table(b);
       constexpr unsigned mostTrips = 6;
       Value* start = table.anyRow(table.newArray(rows + mostTrips));
       Type* loaded = table.layout.type->getWithNewType(b.getIntNTy(widthOf(table.layout.type)));
       Type* summed = widthOf(loaded) < 64 && b.choose.chance(75) ? b.wider(loaded) : loaded;
       Value* trips = b.index(b.getInt32Ty(), mostTrips + 1);
       return b.loop(
           trips, {start, b.operand(summed)}, [&](Value*, const Builder::Values& carried) {
             Value* value =
                 b.resize({asIntegers(b, table.load(carried[0])), summed, b.choose.chance(50)});
             return Builder::Values{
                 b.at(carried[0], b.getInt32(1), table.layout.stride),
                 b.op({b.choose.oneOf({Add, Add, Sub, Xor}), carried[1], value})};
           })[1];
     }},
    {"cached-either", 2,
     [](Builder& b) {
       Table table(b);
       Value* array = b.select({b.branchCondition(), table.newArray(rows), table.newArray(rows)});
       return consumeLoad(b, table.load(table.anyRow(array)));
     }},
};

} // namespace

extern constinit const Family cachedLoadFeatures = features;

} // namespace lanediff::generators
