#include "oracles/reference/deviations.h"

#include <llvm/IR/Module.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr std::pair<Deviation, Triple::ArchType> deviations[] = {
    // `atomicrmw fadd float` becomes atom.add.f32, which flushes subnormals in global memory.
    // llvm/llvm-project pull 217586.
    {Deviation::GlobalFloatAddFlushes, Triple::nvptx64},
    // `fneg` and `fabs` become neg and abs, which turn a NaN into any NaN, and flush with `.ftz`.
    // llvm/llvm-project pull 121513.
    {Deviation::SignOperationsAreArithmetic, Triple::nvptx64},
    // "denormal-fp-math-f32" also decides `.ftz` for the narrower types.
    // llvm/llvm-project pull 223569.
    {Deviation::HalfFollowsSingleMode, Triple::nvptx64},
    {Deviation::BFloatFollowsSingleMode, Triple::nvptx64},
    // The MODE register has no field for bfloat, which is computed in single precision. CDNA3 3.5.
    {Deviation::BFloatFollowsSingleMode, Triple::amdgcn},
    // `sin`, `cos` and `pow` become v_sin, v_cos, v_log and v_exp, as if they had `afn`.
    // ROCm/hip pull 688 and GPUOpen-Drivers/llpc pull 656.
    {Deviation::NativeTrigonometryAndPower, Triple::amdgcn},
    // PTX has no `.ftz` for arithmetic on doubles. PTX ISA 9.7.3.
    {Deviation::DoubleIgnoresMode, Triple::nvptx64},
};

} // namespace

bool deviates(const Function& function, Deviation deviation) {
  return is_contained(deviations,
                      std::pair(deviation, function.getParent()->getTargetTriple().getArch()));
}

DenormalMode denormalModeOf(const Function& function, const Type* type) {
  type = type->getScalarType();
  DenormalMode own = function.getDenormalMode(type->getFltSemantics());
  bool follows = (type->isHalfTy() && deviates(function, Deviation::HalfFollowsSingleMode)) ||
                 (type->isBFloatTy() && deviates(function, Deviation::BFloatFollowsSingleMode));
  if (!follows || own != DenormalMode::getIEEE()) return own;
  // A flushing mode also allows the unflushed result, so it covers both.
  DenormalMode single = function.getDenormalMode(APFloat::IEEEsingle());
  // A result in single precision is the input of the conversion that rounds it to bfloat.
  if (type->isBFloatTy() && single.Output == DenormalMode::IEEE) single.Output = single.Input;
  return single;
}

bool mustFlushInputs(const Function& function, const Type* type) {
  type = type->getScalarType();
  // Narrower types are often computed in single precision, where they are normal.
  return (type->isFloatTy() ||
          (type->isDoubleTy() && !deviates(function, Deviation::DoubleIgnoresMode))) &&
         denormalModeOf(function, type).inputsAreZero();
}

} // namespace lanediff::reference
