// Private arrays, structs, copies and accesses of every alignment.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"
#include "generators/features/regions.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

/// Backends expand short copies in line, and make loops of long ones.
unsigned anyLength(Builder& b) {
  return b.choose.chance(80) ? b.choose.between(1, 40) : b.choose.between(120, 170);
}

/// At most `most`.
Value* lengthUpTo(Builder& b, unsigned most) {
  Type* type = b.getIntNTy(b.choose.oneOf({32, 64, 64}));
  return b.choose.chance(60) ? ConstantInt::get(type, most)
                             : b.input(type, below(widthOf(type), most + 1), b.spread());
}

/// Runs `access` on a region with room to spare for `bytes`, and then reads some of it.
Value* inRoomyRegion(Builder& b, uint64_t bytes, function_ref<void(const Region&)> access) {
  Value* result = nullptr;
  uint64_t size = bytes + b.choose.between(1, 16);
  withRegion(b, size, anyAlignment(b), [&](const Region& region) {
    access(region);
    if (b.choose.chance(35)) result = keepOne(b, region.scribble(b));
  });
  return result;
}

Value* privateArray(Builder& b) {
  Type* element = leafType(b, Leaves::Any);
  unsigned columns = b.choose.oneOf({2, 3, 4, 4, 5, 8, 20}),
           rows = columns < 5 && b.choose.chance(25) ? 2 : 1;
  Type* type = ArrayType::get(element, columns);
  if (rows > 1) type = ArrayType::get(type, rows);
  // AMDGPU aligns wide integers to 8 bytes.
  Align alignment = widthOf(element) > 64 ? Align(8) : naturalAlignment(b, element);
  Value* array = b.local(type, alignment);
  bool hasLifetime = b.support.has(Intrinsic::lifetime_start) && b.choose.chance(40);
  if (hasLifetime) b.CreateLifetimeStart(array);

  if (columns * rows > 5 && b.choose.chance(70)) {
    b.loop(b.getInt32(columns * rows), {b.value(element)},
           [&](Value* counter, const Values& carried) {
             b.CreateAlignedStore(carried[0], b.CreateGEP(element, array, counter), alignment);
             return Values{b.mix(carried[0], b.constant(element))};
           });
  } else {
    b.CreateAlignedStore(constantOf(b, type), array, alignment);
  }

  auto anyElement = [&] {
    Type* indexType = b.getIntNTy(b.choose.oneOf({32, 32, 64, 8}));
    Values indices{b.getInt32(0), b.index(indexType, columns)};
    if (rows > 1) indices.insert(indices.begin() + 1, b.index(indexType, rows));
    return b.CreateInBoundsGEP(type, array, indices);
  };
  for (unsigned left = b.choose.between(1, 3); left > 0; --left) {
    Value* value = b.choose.chance(30)
                       ? b.vary(b.CreateAlignedLoad(element, anyElement(), alignment))
                       : b.value(element);
    auto store = [&] { b.CreateAlignedStore(value, anyElement(), alignment); };
    b.choose.chance(20) ? b.when(b.branchCondition(), store) : store();
  }
  Value* result = keepOne(b, {b.CreateAlignedLoad(element, anyElement(), alignment),
                              b.CreateAlignedLoad(element, anyElement(), alignment)});
  if (hasLifetime) b.CreateLifetimeEnd(array);
  return result;
}

constexpr Feature features[] = {
    {"private-array", 8, privateArray},
    {"punned-accesses", 8,
     [](Builder& b) {
       Value* result = nullptr;
       uint64_t size = b.choose.oneOf({4, 8, 12, 16, 16, 19, 32});
       withRegion(b, size, anyAlignment(b),
                  [&](const Region& region) { result = keepOne(b, region.scribble(b)); });
       return result;
     }},
    {"adjacent-accesses", 4,
     [](Builder& b) {
       // The vectoriser and the selector merge these, in whatever order they come.
       Type* type = leafType(b, Leaves::WholeBytes);
       if (b.choose.chance(70)) type = type->getScalarType();
       unsigned size = type->getPrimitiveSizeInBits() / 8,
                count = b.choose.between(2, size > 4 ? 4 : 8);
       Values loaded;
       withRegion(b, size * count, anyAlignment(b), [&](const Region& region) {
         bool isOrderly = b.choose.chance(60);
         for (unsigned step = 0; step < 2 * count; ++step) {
           auto [pointer, alignment] =
               region.at(b, size * (isOrderly ? step % count : b.choose.below(count)));
           if (step == 0 || (isOrderly ? step < count : b.choose.chance(50)))
             loaded.push_back(b.CreateAlignedLoad(type, pointer, alignment));
           else
             b.CreateAlignedStore(b.choose.chance(70) ? b.choose.among(loaded) : b.constant(type),
                                  pointer, alignment);
         }
       });
       return b.mix(loaded.front(), loaded.back());
     }},
    {"struct-fields", 6,
     [](Builder& b) {
       Type* type = aggregateType(b, Leaves::UpTo64Bits);
       Align alignment = b.choose.chance(70) ? naturalAlignment(b, type) : anyAlignment(b);
       Value* result = nullptr;
       withRegion(b, allocatedSize(b, type), alignment, [&](const Region& region) {
         Value* base = region.start.pointer;
         b.CreateAlignedStore(b.choose.chance(25) ? constantOf(b, type) : assemble(b, type), base,
                              alignment);
         if (b.choose.chance(60)) {
           Leaf leaf = b.choose.among(leavesOf(b, type));
           Value* value = b.value(leaf.type);
           b.CreateAlignedStore(value, leafPointer(b, type, base, leaf),
                                commonAlignment(alignment, leaf.offset));
         }
         result = readBack(b, type, base, alignment);
       });
       return result;
     }},
    {"aggregate-copy", 5,
     [](Builder& b) {
       // Unlike memcpy, a load and a store may overlap, and other stores may come between them.
       Type* type = aggregateType(b, Leaves::WholeBytes);
       if (b.choose.chance(50)) {
         Type* element = b.getIntNTy(b.choose.oneOf({16, 32, 32, 64}));
         type = ArrayType::get(
             element, divideCeil(b.choose.chance(50) ? anyLength(b) : 128, widthOf(element) / 8));
       }
       uint64_t size = allocatedSize(b, type);
       return inRoomyRegion(b, size, [&](const Region& region) {
         auto anyPlace = [&] {
           unsigned offset = b.choose.between(0, region.size - size);
           return region.at(b, alignDown(offset, b.choose.oneOf({1, 4})));
         };
         Place from = anyPlace(), to = anyPlace();
         Value* whole = b.CreateAlignedLoad(type, from.pointer, from.alignment);
         if (b.choose.chance(20)) b.output(region.scribble(b));
         if (b.choose.chance(20)) whole = varyLeaf(b, whole);
         b.CreateAlignedStore(whole, to.pointer, to.alignment);
       });
     }},
    {"memcpy", 4,
     [](Builder& b) {
       unsigned most = anyLength(b);
       return inRoomyRegion(b, most, [&](const Region& region) {
         auto copy = [&](const Region& source) {
           Place from = source.anyPlace(b, most), to = region.anyPlace(b, most);
           Value* length = lengthUpTo(b, most);
           bool isInline = isa<Constant>(length) && b.choose.chance(15);
           b.CreateMemTransferInst(isInline ? Intrinsic::memcpy_inline : Intrinsic::memcpy,
                                   to.pointer, to.alignment, from.pointer, from.alignment, length,
                                   b.choose.chance(8));
         };
         uint64_t size = most + b.choose.below(16);
         if (b.choose.chance(50)) return withRegion(b, size, anyAlignment(b), copy);
         copy({{b.buffer("table", size, 1, Promise::NoAliasReadOnly), anyAlignment(b)}, size});
       });
     }},
    {"memmove", 4,
     [](Builder& b) {
       unsigned most = anyLength(b);
       return inRoomyRegion(b, most, [&](const Region& region) {
         Place from = region.anyPlace(b, most), to = region.anyPlace(b, most);
         if (b.choose.chance(20)) from.pointer = b.inSpace(from.pointer, Space::Generic);
         Value* length = lengthUpTo(b, most);
         b.CreateMemMove(to.pointer, to.alignment, from.pointer, from.alignment, length,
                         b.choose.chance(8));
       });
     }},
    {"memset", 3,
     [](Builder& b) {
       unsigned most = anyLength(b);
       return inRoomyRegion(b, most, [&](const Region& region) {
         Place to = region.anyPlace(b, most);
         Value *byte = b.operand(b.getInt8Ty()), *length = lengthUpTo(b, most);
         b.CreateMemSet(to.pointer, byte, length, to.alignment, b.choose.chance(8));
       });
     }},
    {"either-space", 4,
     [](Builder& b) {
       // Only at run time is it known which memory the pointer is into.
       constexpr uint64_t size = 16;
       Align alignment = anyAlignment(b);
       Value* result = nullptr;
       withRegion(b, size, alignment, [&](const Region& first) {
         withRegion(b, size, alignment, [&](const Region& second) {
           Value *one = first.start.pointer, *other = second.start.pointer;
           if (one->getType() != other->getType())
             for (Value** pointer : {&one, &other}) *pointer = b.inSpace(*pointer, Space::Generic);
           Value* either = b.choose.chance(60) ? b.CreateSelect(b.branchCondition(), one, other)
                                               : b.loop(tripCount(b, 3), {one, other},
                                                        [](Value*, const Values& carried) {
                                                          return Values{carried[1], carried[0]};
                                                        })[0];
           result = keepOne(b, Region{{either, alignment}, size}.scribble(b));
         });
       });
       return result;
     }},
    {"masked-pointer", 1,
     [](Builder& b) {
       Value* result = nullptr;
       withRegion(b, 24, Align(8), [&](const Region& region) {
         Value* inside = b.at(region.start.pointer, b.index(b.getInt32Ty(), 16), 1);
         Align alignment(b.choose.oneOf({2, 4, 8}));
         Value* aligned =
             b.CreateIntrinsic(b.getPtrTy(), Intrinsic::ptrmask,
                               {b.inSpace(inside, Space::Generic), b.getInt64(-alignment.value())});
         result = keepOne(b, Region{{aligned, alignment}, 8}.scribble(b));
       });
       return result;
     }},
    {"dynamic-array", 1,
     [](Builder& b) {
       constexpr unsigned least = 8;
       Align alignment = b.choose.chance(80) ? anyAlignment(b) : Align(64);
       Values loaded;
       for (unsigned left = b.choose.between(1, 2); left > 0; --left) {
         AllocaInst* array = b.CreateAlloca(
             b.getInt8Ty(), b.CreateAdd(b.index(b.getInt32Ty(), 24), b.getInt32(least)));
         array->setAlignment(alignment);
         b.CreateAlignedStore(b.value(b.getIntNTy(8 * least)), array, alignment);
         loaded.push_back(array);
       }
       for (Value*& array : loaded)
         array = keepOne(b, Region{{array, alignment}, least}.scribble(b));
       return keepOne(b, loaded);
     },
     [](const Builder& b) { return b.isConverged() && b.support.has(Capability::DynamicStack); }},
    {"laundered-pointer", 3,
     [](Builder& b) {
       Value* result = nullptr;
       withRegion(b, 16, anyAlignment(b), [&](Region region) {
         Value*& pointer = region.start.pointer;
         Type* type = pointer->getType();
         if (b.choose.chance(50)) pointer = b.inSpace(pointer, Space::Generic);
         if (b.choose.chance(50)) {
           Value* slot = b.local(pointer->getType(), Align(8));
           b.CreateAlignedStore(pointer, slot, Align(8), /*isVolatile=*/true);
           LoadInst* load =
               b.CreateAlignedLoad(pointer->getType(), slot, Align(8), /*isVolatile=*/true);
           auto promise = [&](unsigned kind, uint64_t bytes) {
             if (b.choose.chance(30))
               load->setMetadata(
                   kind, MDNode::get(b.getContext(), ConstantAsMetadata::get(b.getInt64(bytes))));
           };
           promise(LLVMContext::MD_align, region.start.alignment.value());
           // In shared and private memory, the first object has the address zero.
           if (pointer->getType()->getPointerAddressSpace() <= unsigned(Space::Global)) {
             promise(b.choose.oneOf({LLVMContext::MD_dereferenceable,
                                     LLVMContext::MD_dereferenceable_or_null}),
                     region.size);
             if (b.choose.chance(30))
               load->setMetadata(LLVMContext::MD_nonnull, MDNode::get(b.getContext(), {}));
           }
           pointer = load;
         } else {
           Value* offset = b.index(b.getInt64Ty(), 4);
           pointer = b.CreateIntToPtr(
               b.CreateAdd(b.CreatePtrToInt(b.inSpace(pointer, Space::Generic), b.getInt64Ty()),
                           offset),
               b.getPtrTy());
           region = {{pointer, Align(1)}, 12};
         }
         if (b.choose.chance(50)) pointer = b.CreateAddrSpaceCast(pointer, type);
         result = keepOne(b, region.scribble(b));
       });
       return result;
     }},
};

} // namespace

extern constinit const Family memoryFeatures = features;

} // namespace lanediff::generators
