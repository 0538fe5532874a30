; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "frame-index-fold-loses-carry", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; The address is that of a memmove.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 177},
; LANEDIFF:           1,
; LANEDIFF:           19]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %region13.memmove, i64 %in, i64 %in1) #0 {
entry:
  %local2 = alloca [177 x i8], align 1, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local2 to ptr
  %local1 = alloca [25 x i8], align 8, addrspace(5)
  %addrspacecast1 = addrspacecast ptr addrspace(5) %local1 to ptr
  %gep = getelementptr i16, ptr %addrspacecast1, i64 %in
  call void @llvm.memmove.p0.p0.i64(ptr %gep, ptr %addrspacecast1, i64 %in1, i1 false)
  call void @llvm.memcpy.p0.p1.i64(ptr %addrspacecast, ptr addrspace(1) %region13.memmove, i64 177, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p1.i64(ptr noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
