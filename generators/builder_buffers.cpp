#include "core/elements.h"
#include "generators/builder.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Vector inputs repeat after about this many elements, to keep cases small.
constexpr unsigned mostElements = 512;

/// Both vendors give a block at least half as much again, which leaves room for small arrays.
constexpr uint64_t mostSharedBytes = 32 * 1024;

/// LangRef defines no load of an i4 or an i33 from bytes that a launch supplied.
Type* storageFor(Type* type) {
  if (!type->isIntOrIntVectorTy()) return type;
  return type->getWithNewBitWidth(std::max<unsigned>(8, PowerOf2Ceil(widthOf(type))));
}

uint64_t strideOf(Type* stored) {
  return PowerOf2Ceil(divideCeil(widthOf(stored) * lanesOf(stored), 8));
}

Align alignmentOf(Type* stored) { return Align(std::min(strideOf(stored), bufferAlignment)); }

Buffer bufferOf(ElementType element, uint64_t size, Bytes values = {}) {
  return {element, divideCeil(size, sizeOf(element)), std::move(values)};
}

std::vector<APInt> drawElements(Random& random, const Draw& draw, size_t count) {
  std::vector<APInt> elements;
  elements.reserve(count);
  while (elements.size() < count) elements.push_back(draw(random));
  return elements;
}

} // namespace

ElementType elementOf(Type* type) {
  for (ElementType element :
       {ElementType::F16, ElementType::BF16, ElementType::F32, ElementType::F64})
    if (isFloating(type) && semanticsOf(element) == &formatOf(type)) return element;
  return integerElement(widthOf(storageFor(type)) / 8);
}

Spread Builder::spread() {
  if (!isUniformStrand && choose.chance(85)) return Spread::Divergent;
  return choose.chance(25) ? Spread::Parameter : Spread::Uniform;
}

/// Kernel parameters of unusual types are a subject of their own.
Spread Builder::possibleSpread(Type* type, Spread wanted) {
  bool isPlain = !type->isVectorTy() && type == storageFor(type) && widthOf(type) <= 64;
  return wanted == Spread::Parameter && !isPlain ? Spread::Uniform : wanted;
}

unsigned Builder::rowsFor(Type* type, Spread spread) {
  if (spread == Spread::Divergent)
    return std::min<uint64_t>(threads(), mostElements / lanesOf(type) + 1);
  return spread == Spread::Uniform ? blocks() : 1;
}

/// `elements` holds a row of lanes for the launch, for each block or for each thread.
Value* Builder::supply(Type* type, std::vector<APInt> elements, Spread spread) {
  // A backend that mishandles NaNs everywhere would otherwise fail every kernel with floats.
  if (isFloating(type) && !style.hasNaNs)
    for (APInt& element : elements)
      if (APFloat(formatOf(type), element).isNaN()) element.clearBit(widthOf(type) - 2);
  unsigned lanes = lanesOf(type);
  if (spread == Spread::Constant) {
    SmallVector<Constant*> constants;
    for (const APInt& element : elements)
      constants.push_back(ConstantExpr::getBitCast(getInt(element), type->getScalarType()));
    return type->isVectorTy() ? ConstantVector::get(constants) : constants.front();
  }
  if (spread == Spread::Parameter) {
    Immediate value{type->isVectorTy() ? Immediate::Shape::Vector : Immediate::Shape::Scalar};
    for (const APInt& element : elements) value.lanes.push_back(element.zext(widthOf(type) + 1));
    return frame.addValue(type, std::move(value));
  }

  Type* stored = storageFor(type);
  unsigned width = widthOf(type), storedWidth = widthOf(stored);
  Random dirt = choose.fork();
  Bytes bytes;
  for (const auto& [index, element] : enumerate(elements)) {
    appendElement(bytes, stored == type ? element
                                        : element.zext(storedWidth) |
                                              randomBits(dirt, storedWidth).shl(width));
    if ((index + 1) % lanes == 0) bytes.resize(alignTo(bytes.size(), strideOf(stored)));
  }
  bool isUniform = spread == Spread::Uniform;
  Value* base = frame.addBuffer("in", "",
                                bufferOf(elementOf(stored),
                                         (isUniform ? blocks() : threads()) * strideOf(stored),
                                         std::move(bytes)),
                                style.bufferSpace, style.inputPromise);
  Value* loaded = CreateAlignedLoad(
      stored, at(base, isUniform ? blockId : globalId, strideOf(stored)), alignmentOf(stored));
  return markDefined(stored == type ? loaded : CreateTrunc(loaded, type));
}

Value* Builder::input(Type* type, const Draw& draw, Spread spread) {
  spread = possibleSpread(type, spread);
  Random random = choose.fork();
  std::vector<APInt> elements = drawElements(random, draw, rowsFor(type, spread) * lanesOf(type));
  if (spread == Spread::Constant && choose.chance(65)) fill(elements, APInt(elements.front()));
  return supply(type, std::move(elements), spread);
}

Value* Builder::input(Type* type) { return input(type, edgesOf(type), spread()); }

Value* Builder::parameter(Type* type) {
  Random random = choose.fork();
  return supply(type, drawElements(random, edgesOf(type), lanesOf(type)), Spread::Parameter);
}

Constant* Builder::constant(Type* type) {
  return cast<Constant>(input(type, edgesOf(type), Spread::Constant));
}

Operands Builder::related(Type* type, const Draw& first, const Follow& second) {
  Spread leading = choose.chance(35) ? Spread::Constant : possibleSpread(type, spread());
  Spread following = std::max(leading, possibleSpread(type, spread()));
  unsigned lanes = lanesOf(type);
  Random random = choose.fork();
  std::vector<APInt> leaders = drawElements(random, first, rowsFor(type, leading) * lanes);
  if (leading == Spread::Constant && choose.chance(65)) fill(leaders, APInt(leaders.front()));

  bool followsBlocks = leading == Spread::Uniform && following == Spread::Divergent;
  std::vector<APInt> followers;
  for (uint64_t row = 0; row < (followsBlocks ? threads() : rowsFor(type, following)); ++row) {
    uint64_t leadingRow = followsBlocks ? row / blockThreads() : row % (leaders.size() / lanes);
    for (unsigned lane = 0; lane < lanes; ++lane)
      followers.push_back(second(random, leaders[leadingRow * lanes + lane]));
  }
  return {supply(type, std::move(leaders), leading), supply(type, std::move(followers), following)};
}

void Builder::output(ArrayRef<Value*> values) {
  SmallVector<std::pair<Value*, uint64_t>> fields;
  uint64_t size = 0;
  Align alignment;
  ElementType element = elementOf(values.front()->getType());
  for (Value* value : values) {
    // Storing an odd type as it is tests the store; extending it tests its high bits.
    if (Type* storage = storageFor(value->getType());
        storage != value->getType() && choose.chance(88))
      value = CreateIntCast(value, storage, choose.chance(50));
    Type* stored = value->getType();
    fields.emplace_back(value, alignTo(size, alignmentOf(stored)));
    size = fields.back().second + strideOf(stored);
    alignment = std::max(alignment, alignmentOf(stored));
    if (elementOf(stored) != element) element = ElementType::I8;
  }
  size = alignTo(size, alignment);
  Value* row =
      at(frame.addBuffer("out", currentFeature, bufferOf(element, threads() * size),
                         style.bufferSpace, std::min(style.inputPromise, Promise::NoAlias)),
         globalId, size);
  for (auto [value, offset] : fields)
    CreateAlignedStore(value, at(row, offset), alignmentOf(value->getType()));
}

Bytes Builder::edgeBytes(uint64_t size, unsigned elementSize) {
  Random random = choose.fork();
  Bytes bytes;
  while (bytes.size() < size) appendElement(bytes, edgeBits(random, 8 * elementSize));
  bytes.resize(size);
  return bytes;
}

Value* Builder::buffer(StringRef name, uint64_t size, unsigned elementSize, Promise promise) {
  Buffer contents{integerElement(elementSize)};
  // Sub-word atomics work on the word around them, so the last word is whole.
  contents.count = alignTo(size, 8) / sizeOf(contents.type);
  contents.values = edgeBytes(std::min<uint64_t>(contents.count, 251) * sizeOf(contents.type),
                              sizeOf(contents.type));
  return frame.addBuffer(name, currentFeature, std::move(contents), style.bufferSpace, promise);
}

bool Builder::canShare(uint64_t size) const { return sharedBytes + size <= mostSharedBytes; }

Value* Builder::sharedArray(uint64_t size) {
  sharedBytes += alignTo(size, 16);
  auto* type = ArrayType::get(getInt8Ty(), alignTo(size, 8));
  auto* array = new GlobalVariable(frame.module(), type, /*isConstant=*/false,
                                   GlobalValue::InternalLinkage, PoisonValue::get(type), "shared",
                                   nullptr, GlobalValue::NotThreadLocal, unsigned(Space::Shared));
  array->setAlignment(Align(16));
  return array;
}

AllocaInst* Builder::local(Type* type, Align alignment) {
  BasicBlock& entry = GetInsertBlock()->getParent()->getEntryBlock();
  return new AllocaInst(type, unsigned(Space::Generic), nullptr, alignment, "local", entry.begin());
}

Value* Builder::at(Value* base, uint64_t offset) {
  return offset == 0 ? base : at(base, getInt32(offset), 1);
}

Value* Builder::at(Value* base, Value* index, uint64_t stride) {
  Type* element = getInt8Ty();
  if (stride > 1)
    element = isPowerOf2_64(stride) && stride <= 8 ? static_cast<Type*>(getIntNTy(8 * stride))
                                                   : ArrayType::get(element, stride);
  if (style.wideIndices && !isa<Constant>(index) &&
      base->getType()->getPointerAddressSpace() != unsigned(Space::Shared))
    index = CreateZExt(index, getInt64Ty());
  return CreateGEP(element, base, index, "",
                   style.inBounds ? GEPNoWrapFlags::inBounds() : GEPNoWrapFlags::none());
}

Value* Builder::inSpace(Value* pointer, Space space) {
  return CreateAddrSpaceCast(pointer, getPtrTy(unsigned(space)));
}

} // namespace lanediff::generators
