; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100+wave64", "opt": 1, "same_as": "fold-drops-high-half", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2, "values": [0, -1911]},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [0, -119]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %table35.cached-neighbours, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i16>, ptr %table35.cached-neighbours, align 4, !invariant.load !0
  %trunc = trunc <2 x i16> %load to <2 x i8>
  store <2 x i8> %trunc, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx1100" "target-features"="+wavefrontsize64" }

!0 = !{}
