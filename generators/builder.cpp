#include "generators/builder.h"

#include "generators/feature.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Past these, `vary` opens no further feature.
constexpr unsigned mostOpenFeatures = 3, mostStrandInstructions = 110;

} // namespace

Builder::Builder(Frame& frame, Choices& choose, Support& support)
    : IRBuilder(BasicBlock::Create(frame.module().getContext(), "entry", &frame.body())),
      frame(frame), choose(choose), support(support) {
  chooseStyle();
  readIds();
}

void Builder::chooseStyle() {
  style.bufferSpace = choose.chance(70) ? Space::Global : Space::Generic;
  style.inputPromise = choose.oneOf({Promise::Nothing, Promise::NoAlias, Promise::NoAliasReadOnly});
  style.inBounds = choose.chance(50);
  style.wideIndices = choose.chance(60);
  style.isDaring = choose.chance(12);
  style.flushesDenormals = choose.chance(12);
  style.hasNaNs = choose.chance(45);
  style.flagPercent = choose.oneOf({0, 15, 40});
  style.fastMathPercent = choose.oneOf({0, 0, 0, 15, 70});

  Function& kernel = frame.body();
  if (style.flushesDenormals) {
    // The mode of results, and that of operands.
    StringRef mode = choose.weighted<StringRef>({{"preserve-sign,preserve-sign", 14},
                                                 {"ieee,preserve-sign", 1},
                                                 {"preserve-sign,ieee", 2}});
    kernel.addFnAttr(choose.chance(60) ? "denormal-fp-math-f32" : "denormal-fp-math", mode);
  }
  // Launch bounds give ids a range, a wave more registers, and a barrier perhaps nothing to do.
  if (choose.chance(20)) {
    const Dim3& block = frame.launch().block;
    kernel.addFnAttr("nvvm.maxntid", formatv("{0},{1},{2}", block.x, block.y, block.z).str());
    kernel.addFnAttr("amdgpu-flat-work-group-size", "1," + std::to_string(blockThreads()));
  }
}

void Builder::beginStrand() {
  pool.clear();
  usualType = freshIntegers();
  usualFloats = freshFloats();
  isUniformStrand = choose.chance(20);
  strandStart = frame.module().getInstructionCount();
}

Value* Builder::applyAny() {
  if (swarm.empty()) return nullptr;
  const Feature& feature =
      openFeatures > 0 && !payloads.empty()
          ? *choose.among(payloads)
          : *repertoire[choose.steered(repertoire.size(), swarm[choose.whim(swarm.size())])];
  if (!feature.suits(*this)) return nullptr;
  applied.push_back(feature.name);

  StringRef outer = std::exchange(currentFeature, feature.name);
  ++openFeatures;
  Value* result = feature.build(*this);
  --openFeatures;
  if (result && !isa<Constant>(result)) {
    if (isa<Instruction>(result) && !result->hasName()) result->setName(feature.name);
    results.push_back({result, feature.name});
    pool.push_back(result);
    // A result that the next feature narrows or masks would hide most of a wrong value.
    if (choose.chance(25)) output(result);
  }
  currentFeature = outer;
  return result;
}

Value* Builder::applyAnyTo(Value* value) {
  Type* type = value->getType();
  (isFloating(type) ? usualFloats : usualType) = type;
  results.push_back({remember(value), currentFeature});
  Value* result = applyAny();
  if (!result) return value;
  result = convert(result, type);
  return value->use_empty() ? mix(value, result) : result;
}

Value* Builder::vary(Value* value) {
  remember(value);
  Value* other = nullptr;
  if (openFeatures < mostOpenFeatures && choose.chance(openFeatures > 1 ? 25 : 45) &&
      frame.module().getInstructionCount() - strandStart < mostStrandInstructions)
    other = applyAny();
  if (other) return mix(value, convert(other, value->getType()));
  Type* type = value->getType();
  return mix(value, choose.chance(60) ? constant(type) : input(type));
}

bool Builder::rarely() { return choose.chance(25) && style.isDaring; }

Intrinsic::ID Builder::anyOf(ArrayRef<Intrinsic::ID> ids) {
  return choose.among(filter_to_vector(ids, [&](Intrinsic::ID id) { return support.has(id); }));
}

void Builder::flushResults(size_t from) {
  StringRef outer = currentFeature;
  for (const Result& result : drop_begin(results, from)) {
    currentFeature = result.feature;
    if (result.value->use_empty()) output(result.value);
  }
  results.resize(from);
  currentFeature = outer;
}

void Builder::endStrand() { flushResults(0); }

void Builder::endKernel() {
  if (tailStart) {
    CreateBr(tailStart);
    SetInsertPoint(tailEnd);
  }
  CreateRetVoid();
}

} // namespace lanediff::generators
