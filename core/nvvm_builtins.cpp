#include "core/nvvm_builtins.h"

#include "core/intrinsics.h"
#include "core/matrix_name.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/Support/GlobPattern.h>

using namespace llvm;

namespace lanediff::nvvm {
namespace {

/// There are thousands of these, so they go by their names.
std::optional<Requirement> matrixRequirementOf(StringRef text) {
  using enum matrix::Number;
  auto since = [](unsigned sm, unsigned ptx) { return Requirement{sm, ptx, 22}; };
  if (!text.consume_front("llvm.nvvm.")) return std::nullopt;
  if (text.starts_with("ldmatrix.sync.aligned.m8n8")) return since(75, 65);
  if (text.starts_with("stmatrix.sync.aligned.m8n8")) return since(90, 78);
  bool isOpaque = text.starts_with("wmma.");
  std::optional<matrix::Name> name =
      isOpaque || text.starts_with("mma.") ? matrix::Name::ofPtx(text) : std::nullopt;
  if (!name) return std::nullopt;
  auto [m, n, k] = name->shape;
  matrix::Number a = name->a;
  if (text.contains("f8f6f4")) return Requirement{120, 87, 22, Processors::Specific};
  if (a == E4M3 || a == E5M2) return since(89, k == 32 && name->d == F32 ? 84 : 87);
  if (text.contains("and.popc")) return since(80, 71);
  if (a == F64 && m == 16) return since(90, 78);
  if (a == F64 || a == BF16 || a == Tf32 || (isOpaque && k == 8)) return since(80, 70);
  if (isOpaque) return since(!isInteger(a) ? 70 : k == 16 ? 72 : 75, 63);
  if (m == 8) return a == F16 ? since(70, 64) : since(75, a == B1 ? 70 : 65);
  return a == F16 && k == 8 ? since(75, 65) : since(80, 70);
}

SmallVector<Requirement, 2> requirementsOf(Intrinsic::ID id, unsigned bits) {
  if (std::optional<Requirement> own = matrixRequirementOf(Intrinsic::getBaseName(id)))
    return {*own};
  SmallVector<Requirement, 2> found;
  for (const Builtins& row : allBuiltins())
    if (is_contained({0U, bits}, row.requirement.onlyBits) && is_contained(row.ids, id))
      found.push_back(row.requirement);
  return found;
}

/// The patterns are a shell's, and leave out `llvm.nvvm.`.
std::vector<Intrinsic::ID> named(std::initializer_list<StringRef> patterns) {
  constexpr size_t mostAlternatives = 64;
  std::vector<Intrinsic::ID> ids;
  for (StringRef text : patterns) {
    GlobPattern pattern = cantFail(GlobPattern::create(text, mostAlternatives));
    forEachIntrinsic("llvm.nvvm.", [&](Intrinsic::ID id, StringRef name) {
      if (pattern.match(name)) ids.push_back(id);
    });
  }
  return ids;
}

bool isAmong(const Target& target, Processors processors) {
  switch (processors) {
  case Processors::All: return true;
  case Processors::Specific: return !isDigit(target.processor.back());
  case Processors::BeforeVolta: return target.sm() < 70;
  }
  llvm_unreachable("unknown kind of processor");
}

} // namespace

// From the "PTX ISA Notes" and "Target ISA Notes" of each instruction. LLVM asks more of the votes.
// An LLVM version is the oldest of 16, 19 and 22 that has the intrinsic with today's type.
ArrayRef<Builtins> allBuiltins() {
  using namespace Intrinsic;
  static const std::vector<Builtins> table{
      {Group::Register, {}, {nvvm_read_ptx_sreg_tid_x,       nvvm_read_ptx_sreg_tid_y,
                             nvvm_read_ptx_sreg_tid_z,       nvvm_read_ptx_sreg_tid_w,
                             nvvm_read_ptx_sreg_ntid_x,      nvvm_read_ptx_sreg_ntid_y,
                             nvvm_read_ptx_sreg_ntid_z,      nvvm_read_ptx_sreg_ntid_w,
                             nvvm_read_ptx_sreg_ctaid_x,     nvvm_read_ptx_sreg_ctaid_y,
                             nvvm_read_ptx_sreg_ctaid_z,     nvvm_read_ptx_sreg_ctaid_w,
                             nvvm_read_ptx_sreg_nctaid_x,    nvvm_read_ptx_sreg_nctaid_y,
                             nvvm_read_ptx_sreg_nctaid_z,    nvvm_read_ptx_sreg_nctaid_w,
                             nvvm_read_ptx_sreg_laneid,      nvvm_read_ptx_sreg_warpsize,
                             nvvm_read_ptx_sreg_lanemask_eq, nvvm_read_ptx_sreg_lanemask_le,
                             nvvm_read_ptx_sreg_lanemask_lt, nvvm_read_ptx_sreg_lanemask_ge,
                             nvvm_read_ptx_sreg_lanemask_gt}},
      {Group::Counter,
       {},
       {nvvm_read_ptx_sreg_clock, nvvm_read_ptx_sreg_clock64, nvvm_read_ptx_sreg_gridid,
        nvvm_read_ptx_sreg_smid, nvvm_read_ptx_sreg_nsmid, nvvm_read_ptx_sreg_warpid,
        nvvm_read_ptx_sreg_nwarpid, nvvm_read_ptx_sreg_pm0, nvvm_read_ptx_sreg_pm1,
        nvvm_read_ptx_sreg_pm2, nvvm_read_ptx_sreg_pm3}},
      {Group::Counter, {.sm = 30, .ptx = 31, .llvm = 19}, {nvvm_read_ptx_sreg_globaltimer}},
      {Group::Counter, {.sm = 30, .ptx = 62, .llvm = 19}, {nvvm_activemask}},
      {Group::Arithmetic,
       {},
       {nvvm_add_rn_f, nvvm_rcp_rn_f, nvvm_rcp_rn_d, nvvm_sqrt_rn_f, nvvm_sqrt_rn_d, nvvm_fmin_f,
        nvvm_fmin_d, nvvm_fmax_f, nvvm_fmax_d}},
      {Group::Arithmetic, {.llvm = 22}, {nvvm_fabs, nvvm_fabs_ftz}},
      {Group::Arithmetic, {.sm = 80, .ptx = 70, .llvm = 22, .onlyBits = 16}, {nvvm_fabs}},
      {Group::Arithmetic,
       {.sm = 80, .ptx = 70},
       {nvvm_fmin_nan_f, nvvm_fmin_ftz_nan_f, nvvm_fmax_nan_f, nvvm_fmax_ftz_nan_f}},
      {Group::Arithmetic,
       {.sm = 86, .ptx = 72},
       {nvvm_fmin_xorsign_abs_f, nvvm_fmin_nan_xorsign_abs_f, nvvm_fmin_ftz_xorsign_abs_f,
        nvvm_fmin_ftz_nan_xorsign_abs_f, nvvm_fmax_xorsign_abs_f, nvvm_fmax_nan_xorsign_abs_f,
        nvvm_fmax_ftz_xorsign_abs_f, nvvm_fmax_ftz_nan_xorsign_abs_f}},
      {Group::Arithmetic,
       {.sm = 80, .ptx = 70, .llvm = 19},
       {nvvm_fmin_bf16, nvvm_fmin_bf16x2, nvvm_fmin_nan_bf16, nvvm_fmin_nan_bf16x2, nvvm_fmax_bf16,
        nvvm_fmax_bf16x2, nvvm_fmax_nan_bf16, nvvm_fmax_nan_bf16x2, nvvm_fma_rn_bf16,
        nvvm_fma_rn_bf16x2, nvvm_fma_rn_relu_bf16, nvvm_fma_rn_relu_bf16x2, nvvm_neg_bf16,
        nvvm_neg_bf16x2}},
      {Group::Arithmetic,
       {.sm = 86, .ptx = 72, .llvm = 19},
       {nvvm_fmin_xorsign_abs_bf16, nvvm_fmin_xorsign_abs_bf16x2, nvvm_fmin_nan_xorsign_abs_bf16,
        nvvm_fmin_nan_xorsign_abs_bf16x2, nvvm_fmax_xorsign_abs_bf16, nvvm_fmax_xorsign_abs_bf16x2,
        nvvm_fmax_nan_xorsign_abs_bf16, nvvm_fmax_nan_xorsign_abs_bf16x2}},
      {Group::Conversion,
       {.sm = 80, .ptx = 70},
       {nvvm_ff2f16x2_rn, nvvm_ff2f16x2_rn_relu, nvvm_ff2f16x2_rz, nvvm_ff2f16x2_rz_relu,
        nvvm_f2tf32_rna}},
      {Group::Conversion,
       {.sm = 80, .ptx = 70, .llvm = 19},
       {nvvm_f2bf16_rn, nvvm_f2bf16_rn_relu, nvvm_f2bf16_rz, nvvm_f2bf16_rz_relu, nvvm_ff2bf16x2_rn,
        nvvm_ff2bf16x2_rn_relu, nvvm_ff2bf16x2_rz, nvvm_ff2bf16x2_rz_relu}},
      {Group::Conversion, {.sm = 80, .ptx = 81, .llvm = 22}, {nvvm_f2tf32_rna_satfinite}},
      {Group::Conversion,
       {.sm = 90, .ptx = 78, .llvm = 22},
       {nvvm_f2tf32_rn, nvvm_f2tf32_rn_relu, nvvm_f2tf32_rz, nvvm_f2tf32_rz_relu}},
      {Group::Conversion,
       {.sm = 100, .ptx = 86, .llvm = 22},
       {nvvm_f2tf32_rn_satfinite, nvvm_f2tf32_rn_relu_satfinite, nvvm_f2tf32_rz_satfinite,
        nvvm_f2tf32_rz_relu_satfinite}},
      {Group::Conversion,
       {.sm = 89, .ptx = 81, .llvm = 22},
       {nvvm_ff_to_e4m3x2_rn, nvvm_ff_to_e4m3x2_rn_relu, nvvm_ff_to_e5m2x2_rn,
        nvvm_ff_to_e5m2x2_rn_relu, nvvm_f16x2_to_e4m3x2_rn, nvvm_f16x2_to_e4m3x2_rn_relu,
        nvvm_f16x2_to_e5m2x2_rn, nvvm_f16x2_to_e5m2x2_rn_relu, nvvm_e4m3x2_to_f16x2_rn,
        nvvm_e4m3x2_to_f16x2_rn_relu, nvvm_e5m2x2_to_f16x2_rn, nvvm_e5m2x2_to_f16x2_rn_relu}},
      {Group::Conversion,
       {.sm = 100, .ptx = 86, .llvm = 22, .processors = Processors::Specific},
       {nvvm_ff_to_e2m1x2_rn_satfinite, nvvm_ff_to_e2m1x2_rn_relu_satfinite,
        nvvm_ff_to_e2m3x2_rn_satfinite, nvvm_ff_to_e2m3x2_rn_relu_satfinite,
        nvvm_ff_to_e3m2x2_rn_satfinite, nvvm_ff_to_e3m2x2_rn_relu_satfinite,
        nvvm_e2m1x2_to_f16x2_rn,        nvvm_e2m1x2_to_f16x2_rn_relu,
        nvvm_e2m3x2_to_f16x2_rn,        nvvm_e2m3x2_to_f16x2_rn_relu,
        nvvm_e3m2x2_to_f16x2_rn,        nvvm_e3m2x2_to_f16x2_rn_relu,
        nvvm_ff_to_ue8m0x2_rz,          nvvm_ff_to_ue8m0x2_rz_satfinite,
        nvvm_ff_to_ue8m0x2_rp,          nvvm_ff_to_ue8m0x2_rp_satfinite,
        nvvm_bf16x2_to_ue8m0x2_rz,      nvvm_bf16x2_to_ue8m0x2_rz_satfinite,
        nvvm_bf16x2_to_ue8m0x2_rp,      nvvm_bf16x2_to_ue8m0x2_rp_satfinite,
        nvvm_ue8m0x2_to_bf16x2}},
      {Group::Scalar,
       {.llvm = 22},
       named({"{add,mul,div,fma,rcp,sqrt}.r[nzmp]{,.ftz}{,.sat}.[fd]",
              "{ceil,floor,round,trunc,saturate,fmin,fmax}{,.ftz}.[fd]",
              "{d2f,d2i,d2ui,d2ll,d2ull,f2i,f2ui,f2ll,f2ull,f2h}.r[nzmp]{,.ftz}",
              "{i,ui,ll,ull}2[fd].r[nzmp]", "{mul24,mulhi,sad}.*", "prmt{,.*}", "d2i.{lo,hi}",
              "lohi.i2d"})},
      {Group::Scalar, {.sm = 53, .ptx = 42, .llvm = 22}, named({"fma.rn{,.ftz}{,.sat}.f16{,x2}"})},
      {Group::Scalar, {.sm = 61, .ptx = 50, .llvm = 22}, named({"idp[24]a.*"})},
      {Group::Scalar, {.sm = 70, .ptx = 76, .llvm = 22}, named({"{bmsk,sext,zext}.{clamp,wrap}"})},
      {Group::Scalar,
       {.sm = 80, .ptx = 70, .llvm = 22},
       named({"fma.rn{,.ftz}.relu.f16{,x2}", "f{min,max}{,.ftz}{,.nan}.f16{,x2}",
              "f2f16.r[nz]{,.relu}"})},
      {Group::Scalar,
       {.sm = 86, .ptx = 72, .llvm = 22},
       named({"f{min,max}{,.ftz}{,.nan}.xorsign.abs.f16{,x2}"})},
      {Group::Scalar,
       {.sm = 80, .ptx = 81, .llvm = 22},
       named({"{f2f16,f2bf16,ff2f16x2,ff2bf16x2}.r[nz]{,.relu}.satfinite"})},
      {Group::Approximation,
       {.ptx = 40, .llvm = 22},
       named({"{sin,cos,lg2}.approx{,.ftz}.f", "div.full{,.ftz}", "rcp.approx.ftz.[fd]",
              "rsqrt.approx{,.ftz}.[fd]", "{div,sqrt}.approx{,.ftz}.f", "sqrt.f"})},
      {Group::Register,
       {.sm = 90, .ptx = 78, .llvm = 22},
       named({"read.ptx.sreg.{cluster.*,clusterid.?,nclusterid.?}"})},
      {Group::Collective, {.sm = 70, .ptx = 60, .llvm = 22}, named({"match.a{ny,ll}.sync.*"})},
      {Group::Collective,
       {.sm = 80, .ptx = 70, .llvm = 22},
       named({"redux.sync.{add,and,or,xor,min,max,umin,umax}"})},
      {Group::Atomic,
       {.sm = 60, .ptx = 50},
       {nvvm_atomic_add_gen_f_cta,  nvvm_atomic_add_gen_f_sys,  nvvm_atomic_add_gen_i_cta,
        nvvm_atomic_add_gen_i_sys,  nvvm_atomic_and_gen_i_cta,  nvvm_atomic_and_gen_i_sys,
        nvvm_atomic_or_gen_i_cta,   nvvm_atomic_or_gen_i_sys,   nvvm_atomic_xor_gen_i_cta,
        nvvm_atomic_xor_gen_i_sys,  nvvm_atomic_min_gen_i_cta,  nvvm_atomic_min_gen_i_sys,
        nvvm_atomic_max_gen_i_cta,  nvvm_atomic_max_gen_i_sys,  nvvm_atomic_inc_gen_i_cta,
        nvvm_atomic_inc_gen_i_sys,  nvvm_atomic_dec_gen_i_cta,  nvvm_atomic_dec_gen_i_sys,
        nvvm_atomic_exch_gen_i_cta, nvvm_atomic_exch_gen_i_sys, nvvm_atomic_cas_gen_i_cta,
        nvvm_atomic_cas_gen_i_sys}},
      {Group::Atomic,
       {.sm = 70, .ptx = 63, .llvm = 22, .onlyBits = 16},
       {nvvm_atomic_cas_gen_i_cta, nvvm_atomic_cas_gen_i_sys}},
      {Group::Shuffle,
       {.sm = 30, .processors = Processors::BeforeVolta},
       {nvvm_shfl_up_i32, nvvm_shfl_up_f32, nvvm_shfl_down_i32, nvvm_shfl_down_f32,
        nvvm_shfl_bfly_i32, nvvm_shfl_bfly_f32, nvvm_shfl_idx_i32, nvvm_shfl_idx_f32}},
      {Group::Vote,
       {.sm = 30, .ptx = 60, .processors = Processors::BeforeVolta},
       {nvvm_vote_all, nvvm_vote_any, nvvm_vote_uni, nvvm_vote_ballot}},
      {Group::Other,
       {.sm = 30, .ptx = 60},
       {nvvm_shfl_sync_up_i32,    nvvm_shfl_sync_up_i32p,   nvvm_shfl_sync_up_f32,
        nvvm_shfl_sync_up_f32p,   nvvm_shfl_sync_down_i32,  nvvm_shfl_sync_down_i32p,
        nvvm_shfl_sync_down_f32,  nvvm_shfl_sync_down_f32p, nvvm_shfl_sync_bfly_i32,
        nvvm_shfl_sync_bfly_i32p, nvvm_shfl_sync_bfly_f32,  nvvm_shfl_sync_bfly_f32p,
        nvvm_shfl_sync_idx_i32,   nvvm_shfl_sync_idx_i32p,  nvvm_shfl_sync_idx_f32,
        nvvm_shfl_sync_idx_f32p,  nvvm_vote_all_sync,       nvvm_vote_any_sync,
        nvvm_vote_uni_sync,       nvvm_vote_ballot_sync,    nvvm_bar_warp_sync}},
      {Group::Other,
       {},
       {nvvm_ldu_global_i, nvvm_ldu_global_f, nvvm_membar_cta, nvvm_membar_gl, nvvm_membar_sys,
        nvvm_barrier_cta_sync_aligned_all}},
      {Group::Other, {.llvm = 19}, {nvvm_exit}},
      {Group::Other, {.llvm = 22}, {nvvm_reflect, nvvm_pm_event_mask}},
      {Group::Other, {.sm = 70, .ptx = 63, .llvm = 19}, {nvvm_nanosleep}},
      {Group::Other,
       {.sm = 80, .ptx = 70},
       {nvvm_mbarrier_init,
        nvvm_mbarrier_init_shared,
        nvvm_mbarrier_inval,
        nvvm_mbarrier_inval_shared,
        nvvm_mbarrier_test_wait,
        nvvm_mbarrier_test_wait_shared,
        nvvm_mbarrier_arrive,
        nvvm_mbarrier_arrive_shared,
        nvvm_mbarrier_arrive_drop,
        nvvm_mbarrier_arrive_drop_shared,
        nvvm_mbarrier_arrive_noComplete,
        nvvm_mbarrier_arrive_noComplete_shared,
        nvvm_mbarrier_arrive_drop_noComplete,
        nvvm_mbarrier_arrive_drop_noComplete_shared,
        nvvm_mbarrier_pending_count,
        nvvm_cp_async_mbarrier_arrive,
        nvvm_cp_async_mbarrier_arrive_shared,
        nvvm_cp_async_mbarrier_arrive_noinc,
        nvvm_cp_async_mbarrier_arrive_noinc_shared,
        nvvm_cp_async_commit_group,
        nvvm_cp_async_wait_group,
        nvvm_cp_async_wait_all}},
      {Group::Copy,
       {.sm = 80, .ptx = 70},
       {nvvm_cp_async_ca_shared_global_4, nvvm_cp_async_ca_shared_global_8,
        nvvm_cp_async_ca_shared_global_16, nvvm_cp_async_cg_shared_global_16}},
      {Group::Copy,
       {.sm = 80, .ptx = 70, .llvm = 19},
       {nvvm_cp_async_ca_shared_global_4_s, nvvm_cp_async_ca_shared_global_8_s,
        nvvm_cp_async_ca_shared_global_16_s, nvvm_cp_async_cg_shared_global_16_s}},
  };
  return table;
}

bool isAvailable(Intrinsic::ID id, unsigned bits, const Target& target, unsigned llvmVersion) {
  SmallVector<Requirement, 2> requirements = requirementsOf(id, bits);
  return !requirements.empty() && all_of(requirements, [&](const Requirement& needs) {
    return target.sm() >= needs.sm && llvmVersion >= needs.llvm &&
           isAmong(target, needs.processors);
  });
}

unsigned ptxVersionFor(const Module& module) {
  unsigned version = 0;
  for (const Function& function : module)
    if (function.isTargetIntrinsic() && !function.use_empty())
      for (const Requirement& needs : requirementsOf(
               function.getIntrinsicID(), function.getReturnType()->getScalarSizeInBits()))
        version = std::max(version, needs.ptx);
  // The first in which an initialiser can hold an address that is not aligned.
  constexpr unsigned withPackedAddresses = 71;
  for (const GlobalVariable& variable : module.globals())
    if (variable.hasInitializer() && variable.getInitializer()->needsRelocation())
      version = std::max(version, withPackedAddresses);
  // The first with `.b128` at every scope.
  constexpr unsigned withWideAtomics = 84;
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function))
      if (instruction.isAtomic() && instruction.getAccessType() &&
          instruction.getAccessType()->getPrimitiveSizeInBits() == 128)
        version = std::max(version, withWideAtomics);
  return version;
}

} // namespace lanediff::nvvm
