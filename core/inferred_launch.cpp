#include "core/inferred_launch.h"

#include "core/binding.h"
#include "core/limits.h"
#include "core/reach.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace lanediff {
namespace {

constexpr uint64_t bufferSize = 4096;

void inferSizes(Launch& launch, const Function& kernel) {
  uint32_t x = 1;
  for (const GlobalValue* global : reachableFrom(kernel)) {
    const auto* function = dyn_cast<Function>(global);
    switch (function ? function->getIntrinsicID() : Intrinsic::not_intrinsic) {
    case Intrinsic::nvvm_read_ptx_sreg_laneid:
    case Intrinsic::amdgcn_mbcnt_lo: x = std::max(x, 32U); break;
    case Intrinsic::nvvm_read_ptx_sreg_tid_x:
    case Intrinsic::amdgcn_workitem_id_x: x = 64; break;
    case Intrinsic::nvvm_read_ptx_sreg_tid_y:
    case Intrinsic::amdgcn_workitem_id_y: launch.block.y = 2; break;
    case Intrinsic::nvvm_read_ptx_sreg_tid_z:
    case Intrinsic::amdgcn_workitem_id_z: launch.block.z = 2; break;
    case Intrinsic::nvvm_read_ptx_sreg_ctaid_x:
    case Intrinsic::amdgcn_workgroup_id_x: launch.grid.x = 2; break;
    case Intrinsic::nvvm_read_ptx_sreg_ctaid_y:
    case Intrinsic::amdgcn_workgroup_id_y: launch.grid.y = 2; break;
    case Intrinsic::nvvm_read_ptx_sreg_ctaid_z:
    case Intrinsic::amdgcn_workgroup_id_z: launch.grid.z = 2; break;
    default: break;
    }
  }

  BlockBounds bounds = blockBoundsOf(kernel);
  uint64_t rows = launch.block.volume();
  launch.block.x = std::max(std::min<uint64_t>(x, bounds.most) / rows,
                            divideCeil(std::max<uint64_t>(bounds.fewest, 1), rows));
  if (bounds.required && bounds.required->volume() <= limits::blockThreads)
    launch.block = *bounds.required;

  if (!kernel.hasFnAttribute("nvvm.cluster_dim")) return;
  launch.cluster = clusterOf(kernel).value_or(Dim3{2});
  for (uint32_t Dim3::* axis : {&Dim3::x, &Dim3::y, &Dim3::z})
    launch.grid.*axis *= *launch.cluster.*axis;
}

APInt smallPositive(Type* type, unsigned position) {
  constexpr std::array numbers{7U, 3U, 5U, 2U, 11U, 4U, 13U, 6U};
  unsigned number = numbers[position % numbers.size()];
  if (type->isFloatingPointTy()) {
    APInt bits = APFloat(type->getFltSemantics(), number).bitcastToAPInt();
    return bits.zext(bits.getBitWidth() + 1);
  }
  return {32, type->getScalarSizeInBits() < 5 ? 1 : number};
}

Argument inferArgument(const llvm::Argument& parameter) {
  uint64_t seed = parameter.getArgNo() + 1;
  Type* type = parameter.getType();
  if (Type* aggregate = aggregatePassedBy(parameter)) {
    uint64_t size = parameter.getParent()->getDataLayout().getTypeAllocSize(aggregate);
    return Buffer{.type = ElementType::I8, .count = std::min(size, bufferSize), .seed = seed};
  }
  if (type->isPointerTy())
    return Buffer{.type = ElementType::I32, .count = bufferSize / 4, .seed = seed};

  auto* vector = dyn_cast<FixedVectorType>(type);
  Immediate value{vector ? Immediate::Shape::Vector : Immediate::Shape::Scalar};
  for (unsigned lane = 0; lane < (vector ? vector->getNumElements() : 1); ++lane)
    value.lanes.push_back(smallPositive(type->getScalarType(), parameter.getArgNo() + lane));
  return value;
}

} // namespace

Launch inferLaunch(const Function& kernel) {
  Launch launch{.kernel = kernel.getName().str()};
  inferSizes(launch, kernel);
  for (const llvm::Argument& parameter : kernel.args())
    launch.args.push_back(inferArgument(parameter));
  return launch;
}

} // namespace lanediff
