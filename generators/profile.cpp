#include "generators/profile.h"

#include "core/processor.h"
#include "generators/feature.h"
#include "generators/features/matrix_unit.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::generators {

extern const Family arithmeticFeatures, selectFeatures, intrinsicFeatures, divisionFeatures,
    byteFeatures, bitFeatures, carryFeatures, vectorFeatures, cachedLoadFeatures,
    uncachedLoadFeatures, atomicFeatures, floatArithmeticFeatures, floatSelectFeatures,
    floatConversionFeatures, floatAtomicFeatures, branchFeatures, loopFeatures, exchangeFeatures,
    warpFeatures, memoryFeatures, addressFeatures, globalFeatures, callFeatures, amdgcnFeatures,
    orderingFeatures, nvvmValueFeatures, nvvmMemoryFeatures, elementwiseFeatures,
    amdgcnFloatFeatures, maskedAccessFeatures, promisedRangeFeatures, promisedClassFeatures,
    wideIntegerFeatures, messageFeatures, contentionFeatures, bufferFeatures, matrixFeatures,
    fastMathFeatures, approximationFeatures, inlineAssemblyFeatures, pointerFeatures,
    pressureFeatures, vectorIntrinsicFeatures, scalarIntrinsicFeatures, trapFeatures;

ArrayRef<Profile> allProfiles() {
  static const std::vector<Profile> profiles{
      {"widths",
       10,
       {arithmeticFeatures, selectFeatures, intrinsicFeatures, divisionFeatures, byteFeatures,
        bitFeatures, carryFeatures, vectorFeatures, promisedRangeFeatures, wideIntegerFeatures}},
      {"cached-loads", 2, {cachedLoadFeatures, uncachedLoadFeatures}},
      {"atomics", 3, {atomicFeatures}},
      {"floats",
       8,
       {floatArithmeticFeatures, floatSelectFeatures, floatConversionFeatures, floatAtomicFeatures,
        promisedClassFeatures, approximationFeatures}},
      {"control-flow", 4, {branchFeatures, loopFeatures, trapFeatures}},
      {"lanes", 2, {exchangeFeatures, warpFeatures}, {}, shapedGeometry},
      {"memory",
       5,
       {memoryFeatures, addressFeatures, globalFeatures, maskedAccessFeatures, pointerFeatures}},
      {"calls", 3, {callFeatures}},
      {"orderings", 1, {orderingFeatures}, {}, smallGeometry, Company::None},
      {"nvvm-builtins", 2, {nvvmValueFeatures, nvvmMemoryFeatures}, Backend::NVPTX},
      {"amdgcn-builtins", 2, {amdgcnFeatures, amdgcnFloatFeatures}, Backend::AMDGPU},
      {"elementwise", 2, {elementwiseFeatures}, {}, tensorGeometry, Company::OwnFeatures},
      {"synchronization",
       1,
       {messageFeatures, contentionFeatures},
       {},
       residentGeometry,
       Company::None,
       {arithmeticFeatures, selectFeatures, intrinsicFeatures, byteFeatures, bitFeatures,
        vectorFeatures, uncachedLoadFeatures}},
      {.name = "buffers",
       .weight = 2,
       .families = {bufferFeatures},
       .backend = Backend::AMDGPU,
       .needs = isEmulated},
      {.name = "matrix",
       .weight = 1,
       .families = {matrixFeatures},
       .geometry = wholeWavesGeometry,
       .company = Company::OwnFeatures,
       .needs = hasMatrixUnit},
      {"fast-math", 2, {fastMathFeatures}},
      {.name = "inline-asm",
       .weight = 2,
       .families = {inlineAssemblyFeatures},
       .needs = isEmulated},
      {.name = "intrinsics",
       .weight = 2,
       .families = {scalarIntrinsicFeatures, vectorIntrinsicFeatures},
       .llvmVersion = 22},
      {.name = "pressure", .weight = 1, .families = {pressureFeatures}, .limitsRegisters = true},
  };
  return profiles;
}

Expected<std::vector<const Profile*>> profilesNamed(ArrayRef<std::string> names,
                                                    ArrayRef<Target> targets) {
  auto known =
      map_range(allProfiles(), [](const Profile& profile) { return StringRef(profile.name); });
  for (const std::string& name : names)
    if (!is_contained(known, name))
      return createStringError("unknown profile '" + name + "'; the profiles are " +
                               join(known, ", "));

  std::vector<const Profile*> chosen;
  for (const Profile& profile : allProfiles()) {
    bool isNamed = is_contained(names, profile.name);
    if (targets.empty() ||
        any_of(targets, [&](const Target& target) { return profile.suits(target); })) {
      if (isNamed || names.empty()) chosen.push_back(&profile);
    } else if (isNamed && !profile.backend) {
      return createStringError("profile '" + profile.name +
                               "' suits none of the targets; try --target sm_90,gfx942");
    } else if (isNamed) {
      return createStringError("profile '" + profile.name + "' needs an " +
                               nameOf(*profile.backend) + " target, such as --target " +
                               Target::defaultFor(*profile.backend).name());
    }
  }
  return chosen;
}

} // namespace lanediff::generators
