; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "Promoting an alloca with a store of i12 to a vector makes IR that the verifier rejects.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/134042"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 48},
; LANEDIFF:           {"type": "i16", "count": 1}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %region14.struct-fields, ptr addrspace(1) %in15) #0 {
entry:
  %local = alloca [48 x i8], align 8, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local to ptr
  %load = load i16, ptr addrspace(1) %in15, align 2
  %trunc = trunc i16 %load to i12
  %insertvalue = insertvalue { <4 x half>, i64, { i12, double }, i64, half } zeroinitializer, i12 %trunc, 2, 0
  store { <4 x half>, i64, { i12, double }, i64, half } %insertvalue, ptr addrspace(5) %local, align 8
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region14.struct-fields, ptr %addrspacecast, i64 48, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
