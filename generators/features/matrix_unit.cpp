#include "generators/features/matrix_unit.h"

#include "core/elements.h"
#include "core/intrinsics.h"
#include "core/processor.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using matrix::Fragment;
using matrix::Matrix;
using matrix::Name;
using matrix::Number;

struct Known {
  Intrinsic::ID id;
  StringRef text;
  Name name;
};

ArrayRef<Known> productsOf(Backend backend) {
  auto list = [](StringRef prefix, std::optional<Name> (*parse)(StringRef)) {
    std::vector<Known> all;
    forEachIntrinsic(prefix, [&](Intrinsic::ID id, StringRef text) {
      std::optional<Name> name =
          text.contains("mma") || text.contains("mfma") ? parse(text) : std::nullopt;
      if (name && !name->moved) all.push_back({id, text, *name});
    });
    return all;
  };
  static const std::vector<Known> ptx = list("llvm.nvvm.", Name::ofPtx),
                                  amdgpu = list("llvm.amdgcn.", Name::ofAmdgpu);
  return backend == Backend::NVPTX ? ptx : amdgpu;
}

/// By each manual's list of instructions.
bool has(Isa isa, const Known& known) {
  using enum Isa;
  auto [m, n, k] = known.name.shape;
  Number a = known.name.a;
  bool isEightBitFloat = a == Number::E4M3 || a == Number::E5M2;
  if (known.text.starts_with("wmma")) {
    if (k != 16 && a != Number::U4) return isa == Cdna5;
    if (known.text.ends_with("tied")) return isa == Rdna3 || isa == Rdna35;
    return isa == Rdna4 || ((isa == Rdna3 || isa == Rdna35) && k == 16 && !isEightBitFloat);
  }
  if (isa > Cdna4) return false;
  // Those of one block have more bits in a lane with each generation.
  unsigned bits = m * k * bitsOf(a) / 64;
  if (bits == 128) return isa == Cdna4;
  if (a == Number::Tf32) return isa == Cdna3;
  if (a == Number::F64 || known.text.ends_with("1k")) return isa >= Cdna2;
  if (bitsOf(a) == 8 && bits == 64) return isa >= Cdna3;
  if (a == Number::BF16 || (a == Number::S8 && bits == 32)) return isa <= Cdna2;
  return true;
}

/// Sums are rounded to nearest, and only integers saturate.
bool isModelled(const Known& one) {
  bool isDirected =
      one.text.contains(".rz") || one.text.contains(".rm") || one.text.contains(".rp");
  return !isDirected && (!one.name.saturates || isInteger(one.name.a));
}

bool isCdna3(const Target& target) {
  const Processor* processor = Processor::named(target.processor);
  return processor && processor->family.isa == Isa::Cdna3;
}

} // namespace

bool hasMatrixUnit(const Target& target) {
  if (target.backend == Backend::NVPTX) return target.sm() >= 70;
  const Processor* processor = Processor::named(target.processor);
  if (!processor) return false;
  return processor->family.isa != Isa::Rdna2 && !StringRef(target.processor).starts_with("gfx9-4");
}

SmallVector<Intrinsic::ID> narrowConversionsOf(const Target& target) {
  static const auto all = [] {
    std::vector<std::pair<Intrinsic::ID, matrix::Conversion>> found;
    forEachIntrinsic("llvm.amdgcn.", [&](Intrinsic::ID id, StringRef name) {
      if (auto conversion =
              name.starts_with("cvt.") ? matrix::Conversion::named(name, false) : std::nullopt)
        found.emplace_back(id, *conversion);
    });
    return found;
  }();
  SmallVector<Intrinsic::ID> ids;
  const Processor* processor = Processor::named(target.processor);
  if (!processor) return ids;
  Isa isa = processor->family.isa;
  for (auto [id, conversion] : all) {
    bool isOfSingles = is_contained({conversion.to, conversion.from}, Number::F32);
    if (conversion.isScaled ? isa == Isa::Cdna4
        : isOfSingles       ? is_contained({Isa::Cdna3, Isa::Cdna4, Isa::Rdna4, Isa::Cdna5}, isa)
                            : isa == Isa::Cdna5)
      ids.push_back(id);
  }
  return ids;
}

SmallVector<Intrinsic::ID> matrixIntrinsicsOf(const Target& target) {
  SmallVector<Intrinsic::ID> ids = narrowConversionsOf(target);
  if (!hasMatrixUnit(target)) return ids;
  Support support{{target}, LLVM_VERSION_MAJOR, /*hasLibdevice=*/false};
  for (const Known& one : productsOf(target.backend))
    if (target.backend == Backend::NVPTX ? isModelled(one) && support.has(one.id)
                                         : has(Processor::named(target.processor)->family.isa, one))
      ids.push_back(one.id);
  // A fragment is moved in either order, with a stride and without.
  forEachIntrinsic("llvm.nvvm.wmma.", [&](Intrinsic::ID id, StringRef text) {
    if (target.backend == Backend::NVPTX && !text.contains(".mma.") && support.has(id))
      ids.push_back(id);
  });
  return ids;
}

Geometry wholeWavesGeometry(Choices& choose) {
  return choose.oneOf<Geometry>(
      {{{1}, {64}}, {{1}, {64}}, {{2}, {64}}, {{1}, {128}}, {{1}, {32, 2}}});
}

MatrixUnit::MatrixUnit(Builder& b) : b(b) {
  const Target& target = b.support.targets.front();
  target.backend == Backend::NVPTX ? chooseForPtx() : chooseForAmdgpu(target);
}

void MatrixUnit::chooseForAmdgpu(const Target& target) {
  Isa isa = Processor::named(target.processor)->family.isa;
  Known known = b.choose.among(filter_to_vector(productsOf(Backend::AMDGPU),
                                                [&](const Known& one) { return has(isa, one); }));
  std::tie(id, name) = {known.id, known.name};
  if (known.text.starts_with("mfma")) {
    if (isCdna3(target)) {
      name.a = withoutNegativeZero(name.a);
      name.b = withoutNegativeZero(name.b);
    }
    Type* result = Intrinsic::getType(b.getContext(), id)->getReturnType();
    product = *matrix::mfma(name, result->getPrimitiveSizeInBits(), {});
  } else if (isa == Isa::Rdna3 || isa == Isa::Rdna35) {
    kind = Kind::Rdna3Wmma;
    usesHighHalves = bitsOf(name.d) == 16 && b.choose.chance(50);
    product = matrix::rdna3Wmma(name, target.waveSize(), usesHighHalves);
  } else {
    kind = Kind::Rdna4Wmma;
    product = matrix::rdna4Wmma(name, target.waveSize());
  }
}

void MatrixUnit::chooseForPtx() {
  bool wantsOpaque = b.choose.chance(40);
  auto suits = [&](const Known& one) {
    return one.text.starts_with("wmma") == wantsOpaque && isModelled(one) && b.support.has(one.id);
  };
  SmallVector<Known> all = filter_to_vector(productsOf(Backend::NVPTX), suits);
  // Some types come in many more forms than others.
  Number type =
      b.choose.among(to_vector(map_range(all, [](const Known& one) { return one.name.a; })));
  if (b.choose.chance(50))
    type = b.choose.oneOf({Number::F16, Number::BF16, Number::Tf32, Number::F64});
  if (any_of(all, [&](const Known& one) { return one.name.a == type; }))
    erase_if(all, [&](const Known& one) { return one.name.a != type; });
  Known known = b.choose.among(all);
  std::tie(id, name) = {known.id, known.name};
  kind = wantsOpaque ? Kind::OpaqueWmma : Kind::Mma;
  product = wantsOpaque ? matrix::opaqueWmma(name, 0) : matrix::mma(name);
}

Type* MatrixUnit::typeOf(const Fragment& fragment) const {
  Type* element = b.getInt32Ty();
  if (!isInteger(fragment.number) && bitsOf(fragment.number) >= 16)
    element = Type::getFloatingPointTy(b.getContext(), semanticsOf(fragment.number));
  return FixedVectorType::get(element, fragment.bits() / widthOf(element));
}

Bytes MatrixUnit::numbers(Number number, unsigned itemBits, unsigned shift, size_t bits,
                          bool isFactor) {
  Random random = b.choose.fork();
  int most = std::min(bitsOf(name.c), bitsOf(name.d)) == 16 ? 1 : 3;
  Bytes bytes;
  for (size_t at = 0; at < bits; at += std::max(itemBits, 8U)) {
    if (isInteger(number)) {
      appendElement(bytes, isFactor ? edgeBits(random, 8) : edgeBits(random, 24).sext(32));
      continue;
    }
    APFloat value(double(int(random.below(2 * most + 1)) - most));
    bool isRounded = false;
    value.convert(semanticsOf(number), RoundingMode::NearestTiesToEven, &isRounded);
    appendElement(bytes, value.bitcastToAPInt().zext(itemBits) << shift);
  }
  return bytes;
}

Value* MatrixUnit::input(Matrix matrix) {
  if (isOpaque()) return transferOpaque(matrix, nullptr);
  bool isFactor = matrix != Matrix::C;
  const Fragment& fragment = matrix == Matrix::A ? product.a : isFactor ? product.b : product.d;
  // RDNA3 wants the factors of every 16 lanes to be the same.
  uint64_t size = fragment.bits() / 8,
           rows = kind == Kind::Rdna3Wmma && isFactor ? 16 : 512 / size + 7;
  Type* type = typeOf(fragment);
  ElementType element = elementOf(type);
  Promise promise = b.choose.oneOf({Promise::Nothing, Promise::NoAliasReadOnly});
  Value* base = b.frame.addBuffer("in", "",
                                  {element, b.threads() * size / sizeOf(element),
                                   numbers(fragment.number, fragment.itemBits, fragment.shift,
                                           std::min(rows, b.threads()) * size * 8, isFactor)},
                                  Space::Global, promise);
  return b.markDefined(
      b.CreateAlignedLoad(type, b.at(base, b.globalId, size), Align(std::min<uint64_t>(size, 16))));
}

Value* MatrixUnit::factorFrom(Value* sum) {
  Type* type = typeOf(product.a);
  bool isExact = isInteger(name.a) || (bitsOf(name.a) >= 16 && name.a != Number::Tf32);
  if (isOpaque() || kind == Kind::Rdna3Wmma || !isExact || name.a != name.b) return nullptr;
  unsigned first = b.choose.below(lanesOf(sum->getType()));
  SmallVector<int> picks;
  for (unsigned i = 0; i < lanesOf(type); ++i)
    picks.push_back(int((first + i) % lanesOf(sum->getType())));
  Value* picked = b.CreateShuffleVector(sum, picks);
  return picked->getType() == type ? picked : b.reformat(picked, type);
}

Value* MatrixUnit::callAmdgpu(std::array<Value*, 3> matrices) {
  // Before CDNA5, bfloats are passed as integers. What is one dword is no vector.
  auto passed = [&](Type* type) {
    if (type->getScalarType()->isBFloatTy() && name.shape.k == 16) return integersLike(type);
    return lanesOf(type) == 1 ? type->getScalarType() : type;
  };
  SmallVector<Type*> overloads;
  if (Intrinsic::isOverloaded(id)) overloads = {passed(sumType()), passed(matrices[0]->getType())};
  if (name.c != name.d) overloads.push_back(matrices[2]->getType());
  Function* callee = Intrinsic::getOrInsertDeclaration(&b.frame.module(), id, overloads);

  unsigned cbsz = b.choose.chance(25) ? b.choose.below(Log2_32(product.blocks) + 1) : 0;
  bool mayPermute = name.a != Number::F64 && b.choose.chance(25);
  std::array broadcast{name.a == Number::F64 ? 0 : cbsz,
                       name.a == Number::F64 ? 0 : b.choose.below(1 << cbsz),
                       mayPermute ? b.choose.below(8) : 0};
  SmallVector<Value*> arguments;
  ArrayRef<Value*> left(matrices);
  for (Type* parameter : callee->getFunctionType()->params()) {
    if (!left.empty() && parameter->getPrimitiveSizeInBits() > 16) {
      arguments.push_back(b.CreateBitCast(left.consume_front(), parameter));
      continue;
    }
    bool isLast = arguments.size() + 1 == callee->arg_size();
    bool isHint = left.empty() && name.shape.k > 32 && (!isLast || callee->arg_size() == 7);
    unsigned value = usesHighHalves;
    if (kind == Kind::Mfma) value = broadcast[arguments.size() - 3];
    if (kind != Kind::Mfma && isInteger(name.a) && !isHint) value = b.choose.below(2);
    if (parameter->isIntegerTy(16) && b.choose.chance(30)) value = b.choose.below(4);
    arguments.push_back(ConstantInt::get(parameter, value));
  }
  return b.CreateBitCast(b.CreateCall(callee, arguments), sumType());
}

Value* MatrixUnit::callPtx(Function* callee, Builder::Values arguments, ArrayRef<Value*> vectors,
                           Type* joined, Value* last) {
  auto registersLike = [&](Type* one, Type* whole) {
    unsigned width = one->getPrimitiveSizeInBits();
    return FixedVectorType::get(one->isVectorTy() ? b.getIntNTy(width) : one,
                                whole->getPrimitiveSizeInBits() / width);
  };
  for (Value* vector : vectors) {
    Type* parameter = callee->getArg(arguments.size())->getType();
    Value* registers = b.CreateBitCast(vector, registersLike(parameter, vector->getType()));
    for (unsigned i = 0; i < lanesOf(registers->getType()); ++i)
      arguments.push_back(b.CreateBitCast(b.CreateExtractElement(registers, i), parameter));
  }
  if (last) arguments.push_back(last);
  Value* result = b.CreateCall(callee, arguments);
  if (!joined) return nullptr;
  bool isOne = !result->getType()->isStructTy();
  Type* split =
      registersLike(isOne ? result->getType() : result->getType()->getStructElementType(0), joined);
  Value* registers = PoisonValue::get(split);
  for (unsigned i = 0; i < lanesOf(split); ++i)
    registers = b.CreateInsertElement(
        registers,
        b.CreateBitCast(isOne ? result : b.CreateExtractValue(result, i), split->getScalarType()),
        i);
  return b.CreateBitCast(registers, joined);
}

/// Each warp has a matrix of its own in a new buffer.
Value* MatrixUnit::transferOpaque(Matrix matrix, Value* stored) {
  static const DenseMap<Number, StringRef> names{
      {Number::F64, "f64"},   {Number::F32, "f32"}, {Number::Tf32, "tf32"}, {Number::F16, "f16"},
      {Number::BF16, "bf16"}, {Number::S32, "s32"}, {Number::S8, "s8"},     {Number::U8, "u8"},
      {Number::S4, "s4"},     {Number::U4, "u4"},   {Number::B1, "b1"}};
  bool isFactor = matrix != Matrix::C;
  const Fragment& fragment = matrix == Matrix::A ? product.a : isFactor ? product.b : product.d;
  Name moved = name;
  moved.moved = matrix;
  moved.isColumnMajor[0] = isFactor ? name.isColumnMajor[size_t(matrix)] : b.choose.chance(50);
  bool hasStride = b.choose.chance(60);
  auto [m, n, k] = name.shape;
  unsigned bits = fragment.itemBits, leading = leadingSizeOf(moved);
  uint64_t stride = hasStride ? alignTo(leading, 256 / bits) * b.choose.between(1, 2) : leading;
  uint64_t size = alignTo(
      (isFactor ? (matrix == Matrix::A ? m : n) * k : m * n) / leading * stride * bits / 8, 32);

  ElementType element = elementOf(typeOf(fragment));
  Buffer buffer{element, b.threads() / 32 * size / sizeOf(element)};
  if (!stored)
    buffer.values =
        numbers(fragment.number, bits, 0, std::min<uint64_t>(size - 8, 296) * 8, isFactor);
  Value* base =
      b.frame.addBuffer(stored ? "out" : "in", stored ? b.featureName() : "", std::move(buffer),
                        b.choose.oneOf({Space::Generic, Space::Global}), Promise::Nothing);
  Value* start = b.at(base, b.CreateLShr(b.globalId, 5), size);
  std::string text =
      formatv("llvm.nvvm.wmma.m{0}n{1}k{2}.{3}.{4}.{5}{6}", m, n, k,
              stored ? "store.d" : std::array{"load.a", "load.b", "load.c"}[size_t(matrix)],
              moved.isColumnMajor[0] ? "col" : "row", hasStride ? "stride." : "",
              names.at(fragment.number));
  Function* callee = Intrinsic::getOrInsertDeclaration(
      &b.frame.module(), Intrinsic::lookupIntrinsicID(text), {start->getType()});
  return callPtx(callee, {start}, stored ? ArrayRef(stored) : ArrayRef<Value*>(),
                 stored ? nullptr : typeOf(fragment), hasStride ? b.getInt32(stride) : nullptr);
}

Value* MatrixUnit::multiply(Value* left, Value* right, Value* addend) {
  if (name.c != name.d) addend = b.reformat(addend, typeOf(product.c));
  if (kind != Kind::Mma && !isOpaque()) return callAmdgpu({left, right, addend});
  return callPtx(Intrinsic::getOrInsertDeclaration(&b.frame.module(), id), {},
                 {left, right, addend}, sumType());
}

void MatrixUnit::output(Value* sum) {
  if (isOpaque())
    transferOpaque(Matrix::C, sum);
  else
    b.output(sum);
}

} // namespace lanediff::generators
