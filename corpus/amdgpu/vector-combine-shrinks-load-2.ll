; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "passes": "default<O2>", "same_as": "vector-combine-shrinks-load", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; The vector is a global.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "expect": [0, 0, 0, 0]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global = protected addrspace(1) global <8 x i4> <i4 0, i4 0, i4 0, i4 0, i4 0, i4 0, i4 0, i4 -4>, align 4

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %global-initialiser = load <8 x i4>, ptr addrspacecast (ptr addrspace(1) @global to ptr), align 4
  %shufflevector = shufflevector <8 x i4> %global-initialiser, <8 x i4> poison, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %zext = zext <4 x i4> %shufflevector to <4 x i32>
  store <4 x i32> %zext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" }
