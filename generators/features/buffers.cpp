// AMDGPU's buffer resources: the intrinsics, fat pointers, and loads straight into LDS.
#include "core/processor.h"
#include "generators/feature.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using Values = Builder::Values;
using Scheme = lanediff::Family::Resources;

constexpr unsigned fatSpace = 7, resourceSpace = 8;

const lanediff::Family& familyOf(const Builder& b) {
  return Processor::named(b.support.targets.front().processor)->family;
}

/// Of 32-bit elements, checked by bytes or by index (CDNA3 9.1.8, RDNA3 9.6).
uint32_t flagsOf(const Builder& b, bool isIndexed) {
  switch (familyOf(b).resources) {
  case Scheme::ByInstruction: return 0x27000;
  case Scheme::BySelector: return isIndexed ? 0x11016000 : 0x31016000;
  case Scheme::Wide: return 0;
  }
  llvm_unreachable("unknown scheme");
}

Value* uniformOrConstant(Builder& b, unsigned width, uint64_t value) {
  return b.input(
      b.getIntNTy(width), [=](Random&) { return APInt(width, value); },
      b.choose.oneOf({Spread::Constant, Spread::Constant, Spread::Parameter, Spread::Uniform}));
}

Value* describe(Builder& b, unsigned space, Value* base, unsigned stride, uint64_t records) {
  return b.CreateIntrinsic(b.getPtrTy(space), amdgcn_make_buffer_rsrc,
                           {base, b.getInt16(stride), uniformOrConstant(b, 64, records),
                            b.getInt32(flagsOf(b, stride != 0))});
}

/// A new buffer with a row for each thread, and the operands that address it.
class Rows {
public:
  Rows(Builder& b, StringRef name, unsigned size, bool mayIndex = true)
      : b(b), isIndexed(mayIndex && b.choose.chance(35)),
        pitch(PowerOf2Ceil(size) * b.choose.between(1, 2)) {
    // Offsets that do and do not fit an instruction's field.
    skipped = isIndexed ? b.choose.below(2) * pitch
                        : alignTo(b.choose.oneOf({0, 0, 16, 4080, 4096, 4400}), pitch);
    scalar = b.choose.oneOf({0, 0, 1, 4}) * pitch;
    if (isIndexed) pitch = alignTo(pitch + skipped + scalar, 4);
    uint64_t bytes = b.threads() * pitch + (isIndexed ? 0 : skipped + scalar);
    auto one = [&] {
      Value* base = b.buffer(name, bytes, std::min(bit_floor(size), 4U), Promise::Nothing);
      bool countsRows = isIndexed && familyOf(b).resources != Scheme::Wide;
      uint64_t cut =
          !isIndexed && scalar == 0 && size > 8 && b.choose.chance(30) ? pitch - size + 4 : 0;
      return describe(b, resourceSpace, base, isIndexed ? pitch : 0,
                      countsRows ? b.threads() : bytes - cut);
    };
    resource = one();
    // One that differs between lanes takes a loop over its values.
    if (b.choose.chance(15)) resource = b.select({b.branchCondition(), resource, one()});
  }

  /// From the resource to the scalar offset.
  Values operands(Value* row, bool mayMiss) {
    Value* offset = isIndexed ? row : b.CreateMul(row, b.getInt32(pitch));
    if (mayMiss && b.choose.chance(45)) {
      uint32_t end = isIndexed ? b.threads() : b.threads() * pitch + scalar;
      Value* outside = b.getInt32(b.choose.chance(50) ? end : isIndexed ? 1 << 20 : 1U << 31);
      offset = b.CreateSelect(b.branchCondition(), offset, outside);
    }
    Values all{resource};
    if (isIndexed) all.append({offset, b.getInt32(skipped)});
    if (!isIndexed)
      all.push_back(b.CreateAdd(offset, b.getInt32(skipped), "", b.choose.chance(50)));
    all.push_back(uniformOrConstant(b, 32, scalar));
    return all;
  }

  Value* call(Type* result, StringRef operation, Values arguments, Value* row,
              bool mayMiss = true) {
    arguments.append(operands(row, mayMiss));
    arguments.push_back(
        b.getInt32(operation.starts_with("atomic") ? 0 : b.choose.oneOf({0, 0, 0, 1, 2})));
    return b.CreateIntrinsic(result, idOf(operation), arguments);
  }

  ID idOf(StringRef operation) const {
    return lookupIntrinsicID(
        formatv("llvm.amdgcn.{0}.ptr.buffer.{1}", isIndexed ? "struct" : "raw", operation).str());
  }

private:
  Builder& b;
  bool isIndexed;
  unsigned pitch, skipped = 0, scalar = 0;
  Value* resource = nullptr;
};

unsigned bytesOf(Type* type) { return type->getPrimitiveSizeInBits() / 8; }

/// One that a single instruction moves.
Type* movedType(Builder& b) {
  Type* element =
      b.choose.oneOf<Type*>({b.getInt8Ty(), b.getInt16Ty(), b.getHalfTy(), b.getInt32Ty(),
                             b.getInt32Ty(), b.getFloatTy(), b.getFloatTy(), b.getInt64Ty()});
  unsigned lanes = widthOf(element) == 32   ? b.choose.between(1, 4)
                   : widthOf(element) == 16 ? b.choose.oneOf({1, 2, 4, 8})
                   : widthOf(element) == 64 ? b.choose.between(1, 2)
                                            : 1;
  return lanes == 1 ? element : FixedVectorType::get(element, lanes);
}

Value* anyRow(Builder& b) {
  return b.choose.chance(60) ? b.globalId : b.index(b.getInt32Ty(), b.threads());
}

Value* load(Builder& b) {
  Type* type = movedType(b);
  Rows rows(b, "in", bytesOf(type));
  Value* value = rows.call(type, "load", {}, anyRow(b));
  if (b.choose.chance(40)) value = b.mix(value, rows.call(type, "load", {}, anyRow(b)));
  if (type->isVectorTy() && b.choose.chance(30))
    return b.CreateExtractElement(value, b.choose.below(lanesOf(type)));
  return value;
}

Value* store(Builder& b) {
  Type* type = movedType(b);
  Value* value = b.value(type);
  SmallVector<Rows, 3> all;
  for (unsigned left = b.choose.between(1, 3); left > 0; --left)
    all.emplace_back(b, "out", bytesOf(type));
  for (Rows& rows : all) {
    rows.call(b.getVoidTy(), "store", {value}, b.globalId);
    value = b.mix(value, b.operand(type));
  }
  return b.choose.chance(30) ? all.front().call(type, "load", {}, b.globalId, false) : value;
}

Value* atomic(Builder& b) {
  Type* type = b.getIntNTy(b.choose.oneOf({32, 32, 64}));
  StringRef operation = b.choose.oneOf({"swap", "add", "sub", "smin", "umin", "smax", "umax", "and",
                                        "or", "xor", "inc", "dec", "cmpswap"});
  Rows rows(b, "cells", bytesOf(type));
  Values data{b.defined(type)};
  if (operation == "cmpswap") data.push_back(b.defined(type));
  Value* old = rows.call(type, ("atomic." + operation).str(), data, b.globalId);
  return b.choose.chance(70) ? old : data.front();
}

/// To the thread's own `size` bytes of a new buffer.
Value* fatPointer(Builder& b, StringRef name, uint64_t size) {
  uint64_t skipped = b.choose.oneOf({0, 0, 64, 4096}), bytes = skipped + b.threads() * size;
  Value* base = b.buffer(name, bytes, 4, b.choose.oneOf({Promise::Nothing, Promise::NoAlias}));
  Value* start = b.CreateAddrSpaceCast(
      describe(b, b.choose.oneOf({fatSpace, resourceSpace}), base, 0, bytes), b.getPtrTy(fatSpace));
  return b.at(b.at(start, b.globalId, size), skipped);
}

/// The same pointer, by way of memory, a call or a selection.
Value* handedOn(Builder& b, Value* pointer) {
  switch (b.choose.below(8)) {
  case 0:
    return b.call(pointer->getType(), {{pointer, {}}},
                  [](const Values& given) { return given[0]; });
  case 1:
    return b.select({b.branchCondition(), pointer, b.at(b.at(pointer, 16), b.getInt32(-16), 1)});
  case 2: {
    // LLVM 22 garbles the resource, after which nothing can be said of the rest of the kernel.
    if (!b.rarely()) return pointer;
    StructType* record = StructType::get(b.getInt32Ty(), pointer->getType(), b.getInt32Ty());
    Value* place = b.local(record, Align(32));
    Value* filled = b.CreateInsertValue(Constant::getNullValue(record), pointer, 1);
    b.CreateAlignedStore(filled, place, Align(32), /*isVolatile=*/b.choose.chance(50));
    return b.CreateExtractValue(b.CreateAlignedLoad(record, place, Align(32)), 1);
  }
  default: return pointer;
  }
}

Type* wholeType(Builder& b) {
  Type* element = movedType(b)->getScalarType();
  unsigned lanes = b.choose.oneOf({1, 1, 2, 3, 4, 5, 7, 8});
  return lanes == 1 ? element : FixedVectorType::get(element, lanes);
}

Align anyAlignment(Builder& b, Type* type) {
  return Align(b.choose.chance(70) ? std::min<uint64_t>(PowerOf2Ceil(bytesOf(type)), 16)
                                   : widthOf(type) / 8);
}

Value* fatAccess(Builder& b) {
  Type* type = wholeType(b);
  uint64_t size = std::max<uint64_t>(PowerOf2Ceil(bytesOf(type)), 16);
  Value* from = handedOn(b, fatPointer(b, "in", size));
  LoadInst* loaded = b.CreateAlignedLoad(type, from, anyAlignment(b, type));
  if (b.choose.chance(20))
    loaded->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(b.getContext(), {}));
  Value* value = b.vary(loaded);
  Value* to = handedOn(b, fatPointer(b, "out", size));
  b.CreateAlignedStore(value, to, anyAlignment(b, type));
  return loaded;
}

Value* fatLoop(Builder& b) {
  Type* type = movedType(b);
  uint64_t step = PowerOf2Ceil(bytesOf(type));
  Value* start = fatPointer(b, "out", 4 * std::max<uint64_t>(step, 4));
  Value* trips = b.CreateAdd(b.index(b.getInt32Ty(), 4), b.getInt32(1));
  Values last = b.loop(trips, {start, b.value(type)}, [&](Value*, const Values& carried) {
    Value* sum = b.mix(carried[1], b.CreateAlignedLoad(type, carried[0], Align(step)));
    b.CreateAlignedStore(sum, carried[0], Align(step));
    return Values{b.at(carried[0], step), sum};
  });
  b.output(b.CreateICmpEQ(last[0], b.at(start, 2 * step)));
  return last[1];
}

Value* fatAtomic(Builder& b) {
  using enum AtomicRMWInst::BinOp;
  Type* type = b.getIntNTy(b.choose.oneOf({32, 32, 64}));
  Value *pointer = fatPointer(b, "cells", 16), *value = b.defined(type);
  AtomicOrdering ordering =
      b.choose.oneOf({AtomicOrdering::Monotonic, AtomicOrdering::SequentiallyConsistent});
  if (b.choose.chance(20))
    return b.CreateExtractValue(b.CreateAtomicCmpXchg(pointer, b.defined(type), value, {}, ordering,
                                                      AtomicOrdering::Monotonic),
                                0);
  return b.CreateAtomicRMW(b.choose.oneOf({Xchg, Add, Sub, And, Or, Xor, Min, Max, UMin, UMax}),
                           pointer, value, {}, ordering);
}

Value* fatCopy(Builder& b) {
  uint64_t size = b.choose.oneOf({4, 7, 16, 36, 64}), pitch = alignTo(size, 16);
  Value* to = fatPointer(b, "out", pitch);
  Value* length = b.choose.chance(70) ? b.getInt32(size) : b.index(b.getInt32Ty(), size + 1);
  Align alignment(b.choose.oneOf({1, 4, 16}));
  if (b.choose.chance(30))
    b.CreateMemSet(to, b.value(b.getInt8Ty()), length, alignment);
  else
    b.CreateMemCpy(to, alignment, fatPointer(b, "in", pitch), alignment, length);
  return nullptr;
}

Value* loadToLds(Builder& b) {
  const Target& target = b.support.targets.front();
  unsigned size = familyOf(b).isa == Isa::Cdna4 ? b.choose.oneOf({2, 4, 12, 16, 16})
                                                : b.choose.oneOf({1, 2, 4, 4});
  unsigned pitch = size > 4 ? 16 : 4;
  if (!b.canShare(pitch * b.blockThreads())) return nullptr;
  Value* array = b.sharedArray(pitch * b.blockThreads());
  Value* start = b.at(array, b.CreateAnd(b.threadId, b.getInt32(-target.waveSize())), pitch);
  if (b.choose.chance(50)) {
    Rows rows(b, "in", size > 8 ? 16 : size);
    Values arguments = rows.operands(b.CreateLShr(anyRow(b), 1), /*mayMiss=*/false);
    arguments.insert(arguments.begin() + 1, {start, b.getInt32(size)});
    arguments.append({b.getInt32(0), b.getInt32(0)});
    b.CreateIntrinsic(b.getVoidTy(), rows.idOf("load.lds"), arguments);
  } else {
    Value* base =
        b.inSpace(b.buffer("in", pitch * b.threads(), 4, Promise::Nothing), Space::Global);
    b.CreateIntrinsic(
        b.getVoidTy(), amdgcn_load_to_lds,
        {b.at(base, anyRow(b), pitch), start, b.getInt32(size), b.getInt32(0), b.getInt32(0)});
  }
  Value* reader = b.threadId;
  if (b.choose.chance(50)) {
    b.barrier();
    reader = b.CreateSub(b.getInt32(b.blockThreads() - 1), reader);
  }
  Type* type = size > 4 ? FixedVectorType::get(b.getInt32Ty(), size / 4)
                        : static_cast<Type*>(b.getIntNTy(8 * size));
  return b.CreateAlignedLoad(type, b.at(array, reader, pitch), Align(pitch));
}

/// Before LLVM 22, the size of a resource had 32 bits.
bool withResources(const Builder& b) { return b.support.llvmVersion >= 22 && b.isOutermost(); }

constexpr Feature features[] = {
    {"buffer-load", 4, load, withResources},
    {"buffer-store", 4, store, withResources},
    {"buffer-atomic", 3, atomic, withResources},
    {"fat-pointer", 4, fatAccess, withResources},
    {"fat-pointer-loop", 2, fatLoop, withResources},
    {"fat-pointer-atomic", 2, fatAtomic, withResources},
    {"fat-pointer-copy", 1, fatCopy, withResources},
    {"load-to-lds", 3, loadToLds,
     [](const Builder& b) {
       return withResources(b) && b.support.targets.front().hasFeature("vmem-to-lds-load-insts");
     }},
};

} // namespace

extern constinit const Family bufferFeatures = features;

} // namespace lanediff::generators
