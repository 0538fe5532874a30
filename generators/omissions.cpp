// Why each of LLVM's constructs that no kernel has is left out. The first row that matches counts.
#include "generators/inventory.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/GlobPattern.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Construct::Kind;

constexpr StringLiteral graphics = "graphics only", otherTarget = "it is for another target",
                        otherLanguage = "it needs a language's runtime, which no GPU has",
                        exceptions = "neither backend has exceptions",
                        instrumentation = "it is for sanitizers, profilers or hardening",
                        internal = "LLVM makes it for itself, and front ends do not",
                        inferred =
                            "the middle end infers it from kernels, which state no such promise",
                        undetermined =
                            "no launch determines its result, or it has no effect to compare",
                        unmodelled = "the reference does not model it",
                        noLibrary = "it needs a C library, which neither backend has",
                        unselected = "the backend selects nothing for it, and says so",
                        sameAsOther = "it takes the same path as a form that is generated",
                        noFeature = "no feature emits it yet",
                        noEffect = "it has no effect on a GPU's code",
                        clusters = "no generated launch has clusters";

struct Omission {
  Construct::Kind kind;
  StringLiteral reason;
  /// A shell's patterns, between spaces. Those of intrinsics leave out `llvm.`.
  StringLiteral names;
};

constexpr Omission omissions[] = {
    {Instruction, exceptions, "catch* cleanup* invoke landingpad resume"},
    {Instruction, unmodelled, "callbr indirectbr"},
    {ConstantExpression, "only a vector of addresses, or a cast that changes nothing, stays one",
     "bitcast extractelement insertelement shufflevector"},
    {ConstantExpression, undetermined, "xor"},
    {ConstantExpression, sameAsOther, "ptrtoaddr"},
    {AddressSpace, unmodelled, "amdgpu?2 nvptx?6"},
    {AddressSpace, graphics, "amdgpu?6"},
    {AddressSpace, noFeature, "amdgpu?9"},
    {AddressSpace, clusters, "nvptx?7"},
    {AddressSpace, internal, "nvptx?101"},
    {CallingConvention, graphics, "amdgpu_{cs,es,gfx,gs,hs,ls,ps,vs}*"},
    {CallingConvention, otherTarget,
     "{aarch64,arm,avr,cfguard,cheriot,intel,m68k,msp430,riscv,spir,x86}_* win64cc"},
    {CallingConvention, otherLanguage,
     "anyregcc cxx_fast_tlscc ghccc graalcc hhvm* preserve_* swift* tailcc"},

    {Attribute, instrumentation,
     "*sanitize* no{cf_check,profile} skipprofile optforfuzzing safestack shadowcallstack ssp* "
     "speculative_load_hardening patchable-function fn_ret_thunk_extern"},
    {Attribute, otherLanguage,
     "*coro* swift* nest returns_twice alloc* {,no}builtin modular-format"},
    {Attribute, otherTarget,
     "hybrid_patchable inalloca preallocated jumptable naked noext nonlazybind noredzone thunk "
     "uwtable vscale_range no-stack-arg-probe probe-stack stack-probe-size"},
    {Attribute, "only intrinsics and statements of assembly have it",
     "immarg elementtype nocreateundeforpoison nocallback nodivergencesource speculatable"},
    {Attribute, inferred,
     "memory readnone writeonly writable initializes dead_on_* norecurse noreturn nosync "
     "willreturn"},
    {Attribute, noEffect, "dontcall-* warn-stack-size no-inline-line-tables nooutline optdebug"},
    {BackendAttribute, graphics,
     "amdgpu-{32bit-address-high-bits,color-export,depth-export,git-ptr-high,dynamic-vgpr-block-"
     "size}"},
    {BackendAttribute, inferred,
     "amdgpu-no-* amdgpu-{hidden-argument,lds-size,implicitarg-num-bytes}"},
    {BackendAttribute, clusters, "*cluster*"},
    {BackendAttribute, "the reference does not model the mode that it sets",
     "amdgpu-{ieee,dx10-clamp}"},
    {BackendAttribute, "it leaves hazards or memory to the programmer",
     "amdgpu-sgpr-hazard-* amdgpu-{expert-scheduling-mode,gds-size}"},
    {Metadata, instrumentation,
     "{kcfi_,callee_,}type vcall_visibility func_sanitize nosanitize exclude memprof callsite "
     "pcsections alloc_token section_prefix"},
    {Metadata, otherLanguage, "coro.* make.implicit invariant.group callback nofree"},
    {Metadata, otherTarget, "absolute_symbol associated implicit.ref llvm.preserve.access.index"},
    {Metadata, inferred, "DIAssignID irr_loop callees captures noalias.addrspace"},
    {Metadata, noEffect, "annotation"},
    {Metadata, unmodelled, "mmra amdgpu.ignore.denormal.mode"},
    {Metadata, noFeature, "tbaa.struct llvm.access.group llvm.mem.parallel_loop_access"},

    {Intrinsic, exceptions, "eh.* seh.* local{address,escape,recover}"},
    {Intrinsic, otherLanguage,
     "coro.* objc.* swift.* gc{read,root,write} *.trampoline *.element.unordered.atomic "
     "experimental.{gc.*,deoptimize,guard,patchpoint*,stackmap,widenable.condition} "
     "thread{.pointer,local.address}"},
    {Intrinsic, instrumentation,
     "allow.* {,hw}asan.* instrprof.* xray.* ubsantrap alloc.token.id icall.* ptrauth.* "
     "{,public.}type.* stack{guard,protector} protected.field.ptr pcmarker"},
    {Intrinsic, otherTarget,
     "call.preallocated.* clear_cache codeview.* preserve.* reloc.none sponentry vscale loop.* "
     "*.loop.iterations get.dynamic.area.offset experimental.get.vector.length"},
    {Intrinsic, internal, "callbr.landingpad ssa.copy dbg.assign"},
    {Intrinsic, noLibrary, "{a,}{cos,sin,tan}{,h} atan2 sincos{,pi} modf"},
    {Intrinsic, undetermined,
     "{frame,return,addressofreturn,stack}address read{cycle,steady}counter is.constant objectsize "
     "{,ptr.,var.}annotation donothing {read,write}*_register"},
    {Intrinsic, unmodelled,
     "matrix.* vector.partial.* {get,set,reset}.{fpenv,fpmode} set.rounding vp.{icmp,fcmp,load.ff} "
     "experimental.vp.*"},
    {Intrinsic, sameAsOther, "vp.* experimental.constrained.* l{,l}r{ound,int}"},
    {Intrinsic, noFeature,
     "dbg.{declare,label} experimental.convergence.* get.rounding load.relative"},

    {Intrinsic, graphics,
     "nvvm.{tex,tld4,txq,suld,sust,suq,istypep}* "
     "amdgcn.{image,interp,exp,cube,cs.chain,init,kill}* "
     "amdgcn.{*wqm*,*tbuffer*,*.format,*.bvh.*,*.gs.*,ps.live,live.mask,pops.*,lds.*.load} "
     "amdgcn.{call.whole.wave,dead,implicit.buffer.ptr,reloc.constant,s.buffer.*,cvt.off.*,cvt."
     "pknorm.*} "
     "amdgcn.s.wait.{bvhcnt,expcnt,samplecnt,event.*}"},
    {Intrinsic, internal,
     "nvvm.{internal,move,compiler}.* amdgcn.{if,if.break,else,loop,end.cf,unreachable,fdiv.fast} "
     "amdgcn.{addrspacecast.nonnull,kernarg.segment.ptr,lds.kernel.id,set.inactive*,*wwm}"},
    {Intrinsic, clusters, "*cluster* nvvm.{mapa,getctarank}"},
    {Intrinsic, unselected,
     "nvvm.f{ma,min,max}*.{ftz,sat}*.bf16* nvvm.{bf2h.*,lg2.approx.d} amdgcn.r{cp,sq}.legacy "
     "amdgcn.{log.clamp,buffer.wbinvl1.sc}"},
    {Intrinsic, "it rounds by random bits, which the reference does not model",
     "nvvm.*.rs{,.*} amdgcn.cvt.*sr.*"},
    {Intrinsic,
     "the reference does not model sparse or scaled products, nor other roundings of their sums",
     "nvvm.mma.{sp,block.scale}.* nvvm.wmma.*.mma.* amdgcn.{smfmac,swmmac,mfma.scale,wmma.scale}* "
     "amdgcn.wmma.*.{f8f6f4,f4}"},
    {Intrinsic, "neither the reference nor the emulators have tensor memory and its copies",
     "nvvm.{tcgen05,wgmma,tensormap,cp.async.bulk,st.bulk,fence.proxy,setmaxnreg}* amdgcn.tensor.* "
     "amdgcn.*.async.* amdgcn.s.wait.{async,tensor}cnt"},
    {Intrinsic, "its resource is four integers, which the reference cannot trace to a buffer",
     "amdgcn.{raw,struct}.{,atomic.}buffer.*"},
    {Intrinsic, undetermined,
     "nvvm.read.ptx.sreg.{envreg*,globaltimer.lo,*_smem_size} "
     "nvvm.{prefetch,applypriority,discard,griddepcontrol}* "
     "amdgcn.s.{mem*time,getpc,getreg,*perflevel,ttracedata*,sendmsg*,sethalt,*sleep*,dcache.*,get."
     "*,setprio.*} "
     "amdgcn.{*prefetch*,dispatch.id,queue.ptr,wave.id,groupstaticsize,prng.*,buffer.wbinvl1*,iglp."
     "opt} "
     "amdgcn.s.wait{cnt,.*}"},
    {Intrinsic, sameAsOther, "nvvm.shfl.*p nvvm.ldu.global.p amdgcn.{global.load.lds,icmp,fcmp}"},
    {Intrinsic, noFeature,
     "nvvm.barrier.cta.* nvvm.{ex2.approx*,flo.?,fsh?.clamp,isspacep.const} amdgcn.dispatch.ptr"},
    {Intrinsic, unmodelled,
     "nvvm.{elect.sync,fns,mbarrier.*.scope.*,redux.sync.f*,ldmatrix.*.b8*,stmatrix.*.b8} "
     "amdgcn.{add.m*,pk.add.*,ashr.pk.*,sat.pk4.*,perm.pk16.*,cvt.*,div.*,dot4.*,fdot2*,*qsad.*} "
     "amdgcn.{fma.legacy,fmad.ftz,rsq.clamp,tanh,trig.preop,endpgm,cooperative.*,permlane*} "
     "amdgcn.ds.{append,consume,gws.*,ordered.*,permute,bpermute.fi.*,swizzle,*.tr*,atomic.*} "
     "amdgcn.{flat,global}.{atomic.*,load.monitor.*,load.tr*} amdgcn.wave.{reduce.f*,shuffle} "
     "amdgcn.s.{barrier.*,wakeup.barrier,bitreplicate,quadmask,setreg} amdgcn.*.ptr.*atomic*"},
};

} // namespace

StringRef reasonToOmit(const Construct& construct) {
  static const std::vector<std::pair<const Omission*, GlobPattern>> patterns = [] {
    constexpr size_t mostAlternatives = 64;
    std::vector<std::pair<const Omission*, GlobPattern>> all;
    for (const Omission& omission : omissions)
      for (StringRef pattern : split(omission.names, ' '))
        all.emplace_back(&omission, cantFail(GlobPattern::create(pattern, mostAlternatives)));
    return all;
  }();
  StringRef name = construct.name;
  if (construct.kind == Intrinsic) name.consume_front("llvm.");
  for (const auto& [omission, pattern] : patterns)
    if (omission->kind == construct.kind && pattern.match(name)) return omission->reason;
  return "";
}

} // namespace lanediff::generators
