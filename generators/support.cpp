#include "generators/support.h"

#include "core/nvvm_builtins.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

/// An LLVM version is the oldest of 16, 19 and 22 whose backend takes the thing.
struct Needs {
  unsigned nvptxLlvm = 16, amdgpuLlvm = 19, sm = 20;
  StringRef amdgpuFeature;

  bool areMetBy(const Target& target, unsigned llvmVersion) const {
    if (target.backend == Backend::NVPTX) return llvmVersion >= nvptxLlvm && target.sm() >= sm;
    return llvmVersion >= amdgpuLlvm && (amdgpuFeature.empty() || target.hasFeature(amdgpuFeature));
  }
};

Needs needsOf(Capability capability) {
  switch (capability) {
  case Capability::ScopedAtomics: return {.nvptxLlvm = 22, .sm = 60};
  case Capability::OrderedAtomics: return {.nvptxLlvm = 22, .sm = 70};
  case Capability::ClusterScope: return {.nvptxLlvm = 22, .sm = 90};
  case Capability::WideAtomics: return {22, UINT_MAX, 90};
  case Capability::Fences: return {.nvptxLlvm = 22};
  case Capability::ClampingAtomics:
  case Capability::MinimumAtomics: return {22, 22};
  case Capability::PackedAtomics:
  case Capability::FloatClasses:
  case Capability::BFloat: return {.nvptxLlvm = 19};
  case Capability::WarpOperations: return {.sm = 30};
  // Older processors default to a PTX version that has no `alloca`.
  case Capability::DynamicStack: return {22, 22, 89};
  }
  llvm_unreachable("unknown capability");
}

/// What is not listed, every target has.
Needs needsOf(Intrinsic::ID id) {
  using namespace Intrinsic;
  switch (id) {
  case scmp:
  case ucmp:
  case Intrinsic::minimum:
  case Intrinsic::maximum:
  case vector_reduce_fminimum:
  case vector_reduce_fmaximum:
  case Intrinsic::ldexp:
  case Intrinsic::frexp: return {.nvptxLlvm = 19};
  case Intrinsic::canonicalize:
  case Intrinsic::exp2: return {.nvptxLlvm = 22};
  case Intrinsic::lround:
  case Intrinsic::llround:
  case Intrinsic::lrint:
  case Intrinsic::llrint:
  case Intrinsic::minimumnum:
  case Intrinsic::maximumnum:
    // Before 22 it took an alignment.
  case masked_load:
    // Before 22 they took a size.
  case lifetime_start:
  case lifetime_end:
  case amdgcn_wave_reduce_add:
  case amdgcn_wave_reduce_sub:
  case amdgcn_wave_reduce_and:
  case amdgcn_wave_reduce_or:
  case amdgcn_wave_reduce_xor:
  case amdgcn_wave_reduce_min:
  case amdgcn_wave_reduce_max: return {22, 22};
  case amdgcn_bitop3: return {.amdgpuLlvm = 22, .amdgpuFeature = "bitop3-insts"};
  case amdgcn_sdot2:
  case amdgcn_udot2: return {.amdgpuFeature = "dot2-insts"};
  case amdgcn_sdot4:
  case amdgcn_sdot8: return {.amdgpuFeature = "dot1-insts"};
  case amdgcn_udot4:
  case amdgcn_udot8: return {.amdgpuFeature = "dot7-insts"};
  case amdgcn_sudot4:
  case amdgcn_sudot8: return {.amdgpuFeature = "dot8-insts"};
  case amdgcn_update_dpp:
  case amdgcn_mov_dpp: return {.amdgpuFeature = "dpp"};
  case amdgcn_mov_dpp8:
  case amdgcn_permlane16:
  case amdgcn_permlanex16: return {.amdgpuFeature = "gfx10-insts"};
  default: return {};
  }
}

} // namespace

bool Support::has(Capability capability) const {
  return all_of(targets, [&](const Target& target) {
    // GlobalISel has no type for it yet, and gives up on each operation.
    if (capability == Capability::BFloat && target.selector == Selector::GlobalISel) return false;
    return needsOf(capability).areMetBy(target, llvmVersion);
  });
}

bool Support::has(Intrinsic::ID id, unsigned bits) const {
  return all_of(targets, [&](const Target& target) {
    // Retargeting takes care of those that a portable kernel uses.
    if (target.backend == Backend::NVPTX && Intrinsic::getBaseName(id).starts_with("llvm.nvvm."))
      return nvvm::isAvailable(id, bits, target, llvmVersion);
    return needsOf(id).areMetBy(target, llvmVersion);
  });
}

void Support::keepOnly(Backend backend) {
  erase_if(targets, [&](const Target& target) { return target.backend != backend; });
}

bool Support::isAlsoFor(Backend backend) const {
  return any_of(targets, [&](const Target& target) { return target.backend == backend; });
}

bool Support::isOnlyFor(Backend backend) const {
  return all_of(targets, [&](const Target& target) { return target.backend == backend; });
}

} // namespace lanediff::generators
