#include "triage/identity/unusual_types.h"

#include "triage/kernel_io.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// From the least odd. The elements of a packed vector are i1 or of an odd width.
enum class Oddness { None, Bit, OddInteger, PackedVector };

StringRef nameOf(Oddness oddness) {
  constexpr std::array names{"", "i1", "odd integer", "packed vector"};
  return names[size_t(oddness)];
}

Oddness oddnessOf(const Type* type) {
  if (unsigned width = type->getScalarSizeInBits(); type->isIntOrIntVectorTy()) {
    if (width == 1) return type->isVectorTy() ? Oddness::PackedVector : Oddness::Bit;
    if (width > 1 && (width < 8 || !isPowerOf2_32(width)))
      return type->isVectorTy() ? Oddness::PackedVector : Oddness::OddInteger;
  }
  Oddness oddest = Oddness::None;
  for (const Type* member : type->subtypes()) oddest = std::max(oddest, oddnessOf(member));
  return oddest;
}

/// Those are padded, which matters only to data that is laid out in advance.
bool hasVectorOfThree(const Type* type) {
  return !isPowerOf2_32(lanesOf(type)) || any_of(type->subtypes(), hasVectorOfThree);
}

std::optional<std::string> initializerOf(const Module& module) {
  std::optional<Oddness> oddest;
  bool hasAddress = false, hasPadding = false;
  for (const GlobalVariable& variable : module.globals())
    if (variable.hasInitializer() && !isa<UndefValue>(variable.getInitializer())) {
      oddest = std::max(oddest.value_or(Oddness::None), oddnessOf(variable.getValueType()));
      hasPadding |= hasVectorOfThree(variable.getValueType());
      hasAddress |= variable.getInitializer()->needsRelocation();
    }
  if (hasPadding && oddest < Oddness::PackedVector) return "initializer with vector of three";
  if (oddest > Oddness::None) return ("initializer with " + nameOf(*oddest)).str();
  if (hasAddress) return "initializer with address";
  return std::nullopt;
}

} // namespace

std::string kindOf(const Type* type) {
  if (Oddness oddness = oddnessOf(type); oddness >= Oddness::OddInteger)
    return nameOf(oddness).str();
  if (type->isVectorTy()) return "vector of " + kindOf(type->getScalarType());
  if (type->isAggregateType()) return "aggregate";
  if (type->isPointerTy()) return "pointer";
  if (type->isBFloatTy()) return "bfloat";
  if (type->isFloatingPointTy()) return type->isHalfTy() ? "half" : "float";
  if (!type->isIntegerTy()) return "void";
  return type->isIntegerTy(1) ? "i1" : type->getIntegerBitWidth() > 64 ? "wide integer" : "integer";
}

std::optional<std::string> unusualTypeIn(const Function& kernel) {
  Oddness ofCalls = Oddness::None, ofStores = Oddness::None, ofLoads = Oddness::None;
  for (const Function& function : *kernel.getParent())
    for (const Instruction& instruction : instructions(function)) {
      if (const auto* call = dyn_cast<CallBase>(&instruction); call && !call->getIntrinsicID()) {
        ofCalls = std::max(ofCalls, oddnessOf(call->getFunctionType()));
        for (unsigned index : seq(call->arg_size()))
          if (const Type* passed = call->getParamByValType(index))
            ofCalls = std::max(ofCalls, oddnessOf(passed));
      }
      if (isa<LoadInst, StoreInst>(instruction)) {
        Oddness& oddest = isa<LoadInst>(instruction) ? ofLoads : ofStores;
        oddest = std::max(oddest, oddnessOf(getLoadStoreType(&instruction)));
      }
    }
  Oddness ofParameters = oddnessOf(kernel.getFunctionType());
  for (const llvm::Argument& parameter : kernel.args())
    if (const Type* passed = parameter.getPointeeInMemoryValueType())
      ofParameters = std::max(ofParameters, oddnessOf(passed));

  auto describe = [](StringRef what, Oddness oddness, Oddness least) {
    return oddness >= least ? std::optional((what + nameOf(oddness)).str()) : std::nullopt;
  };
  for (const std::optional<std::string>& unusual :
       {describe("parameter with ", ofParameters, Oddness::OddInteger),
        describe("call with ", ofCalls, Oddness::Bit), initializerOf(*kernel.getParent()),
        describe("store of ", ofStores, Oddness::PackedVector),
        describe("load of ", ofLoads, Oddness::PackedVector)})
    if (unusual) return unusual;
  return std::nullopt;
}

} // namespace lanediff::triage
