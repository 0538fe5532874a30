#include "oracles/reference/deviations.h"

#include <llvm/IR/Module.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr std::pair<Deviation, Triple::ArchType> deviations[] = {
    // `atomicrmw fadd float` becomes atom.add.f32, which flushes subnormals in global memory.
    // llvm/llvm-project pull 217586.
    {Deviation::GlobalFloatAddFlushes, Triple::nvptx64},
    // `fneg` and `fabs` become neg and abs, which turn a NaN into any NaN.
    // llvm/llvm-project pull 121513.
    {Deviation::SignOperationsLoseNaNs, Triple::nvptx64},
    // `sin`, `cos` and `pow` become v_sin, v_cos, v_log and v_exp, with no bound on the error.
    // ROCm/hip pull 688 and GPUOpen-Drivers/llpc pull 656.
    {Deviation::NativeTrigonometryAndPower, Triple::amdgcn},
};

} // namespace

bool deviates(const Function& function, Deviation deviation) {
  return is_contained(deviations,
                      std::pair(deviation, function.getParent()->getTargetTriple().getArch()));
}

} // namespace lanediff::reference
