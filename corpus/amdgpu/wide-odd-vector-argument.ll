; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "A vector of odd integers above 64 bits cannot be split into argument registers.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/197482"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %call-with-aggregates = call <2 x i115> @function(<2 x i115> splat (i115 28))
  ret void
}

define <2 x i115> @function(<2 x i115> %0) #0 {
entry:
  %xor = xor <2 x i115> %0, splat (i115 -20769187434139310514121985316880383)
  ret <2 x i115> %xor
}

attributes #0 = { "target-cpu"="gfx942" }
