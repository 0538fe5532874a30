; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "negative-zero-half-in-vector", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; The lane is what a masked gather passes through.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %local2 = alloca [8 x i8], align 2, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local2 to ptr
  %gep = getelementptr half, ptr %addrspacecast, <2 x i8> splat (i8 2)
  %gather-scatter = call <2 x half> @llvm.masked.gather.v2f16.v2p0(<2 x ptr> %gep, <2 x i1> <i1 true, i1 false>, <2 x half> splat (half 0xH8000))
  store <2 x half> %gather-scatter, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x half> @llvm.masked.gather.v2f16.v2p0(<2 x ptr>, <2 x i1>, <2 x half>) #1

attributes #0 = { "target-cpu"="gfx942" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(read) }
