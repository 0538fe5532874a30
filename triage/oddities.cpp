#include "triage/oddities.h"

#include "triage/plumbing.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// From the least odd. Vectors of three are padded, which matters only to data laid out in advance.
enum class Oddness { None, VectorOfThree, OddInteger, VectorOfBits, VectorOfOddIntegers };

StringRef nameOf(Oddness oddness) {
  constexpr std::array names{"", "vector of three", "odd integer", "vector of i1",
                             "vector of odd integer"};
  return names[size_t(oddness)];
}

Oddness oddnessOf(const Type* type) {
  if (unsigned width = type->getScalarSizeInBits(); type->isIntOrIntVectorTy()) {
    if (width == 1 && type->isVectorTy()) return Oddness::VectorOfBits;
    if (width > 1 && (width < 8 || !isPowerOf2_32(width)))
      return type->isVectorTy() ? Oddness::VectorOfOddIntegers : Oddness::OddInteger;
  }
  Oddness oddest = isPowerOf2_32(lanesOf(type)) ? Oddness::None : Oddness::VectorOfThree;
  for (const Type* member : type->subtypes()) oddest = std::max(oddest, oddnessOf(member));
  return oddest;
}

std::optional<std::string> initializerOf(const Module& module) {
  std::optional<Oddness> oddest;
  bool hasAddress = false;
  for (const GlobalVariable& variable : module.globals())
    if (variable.hasInitializer() && !isa<UndefValue>(variable.getInitializer())) {
      oddest = std::max(oddest.value_or(Oddness::None), oddnessOf(variable.getValueType()));
      hasAddress |= variable.getInitializer()->needsRelocation();
    }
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

std::optional<std::string> oddityOf(const Function& kernel) {
  Oddness ofCalls = Oddness::None, ofStores = Oddness::None, ofLoads = Oddness::None;
  for (const Function& function : *kernel.getParent())
    for (const Instruction& instruction : instructions(function)) {
      if (const auto* call = dyn_cast<CallBase>(&instruction); call && !call->getIntrinsicID())
        ofCalls = std::max(ofCalls, oddnessOf(call->getFunctionType()));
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
  for (const std::optional<std::string>& oddity :
       {describe("parameter with ", ofParameters, Oddness::OddInteger),
        describe("call with ", ofCalls, Oddness::OddInteger), initializerOf(*kernel.getParent()),
        describe("store of ", ofStores, Oddness::VectorOfBits),
        describe("load of ", ofLoads, Oddness::VectorOfBits)})
    if (oddity) return oddity;
  return std::nullopt;
}

} // namespace lanediff::triage
