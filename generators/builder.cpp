#include "generators/builder.h"

using namespace llvm;

namespace lanediff::generators {

Builder::Builder(Frame& frame, Choices& choose, ArrayRef<Target> targets)
    : IRBuilder(BasicBlock::Create(frame.module().getContext(), "entry", &frame.body())),
      frame(frame), choose(choose), targets(targets) {
  style.bufferSpace = choose.chance(70) ? Space::Global : Space::Generic;
  style.inputPromise = choose.oneOf({Promise::Nothing, Promise::NoAlias, Promise::NoAliasReadOnly});
  style.inBounds = choose.chance(50);
  style.wideIndices = choose.chance(60);
  style.flagPercent = choose.oneOf({0, 15, 40});
  readIds();
}

bool Builder::supports(Capability capability) const {
  return all_of(targets, [&](const Target& target) { return target.supports(capability); });
}

void Builder::beginStrand() {
  pool.clear();
  usualType = freshType();
  isUniformStrand = choose.chance(20);
}

void Builder::apply(StringRef name, function_ref<Value*(Builder&)> feature) {
  StringRef outer = std::exchange(currentFeature, name);
  Value* result = feature(*this);
  if (result && !isa<Constant>(result)) {
    if (isa<Instruction>(result) && !result->hasName()) result->setName(name);
    results.push_back({result, name});
    pool.push_back(result);
    // A result that the next feature narrows or masks would hide most of a wrong value.
    if (choose.chance(25)) output(result);
  }
  currentFeature = outer;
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

} // namespace lanediff::generators
