; LANEDIFF-RECORD: {"format": 1, "target": "gfx950", "opt": 2, "same_as": "wide-odd-vector-argument", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 8},
; LANEDIFF:           {"type": "i32", "count": 32},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in30, ptr addrspace(1) %in1, float %in) #0 {
entry:
  %load = load <32 x i32>, ptr addrspace(1) %in1, align 128
  %load1 = load <4 x i128>, ptr %in30, align 64
  %trunc = trunc <4 x i128> %load1 to <4 x i103>
  %call = call i32 @function9(<32 x i32> %load, float %in, <4 x i103> %trunc)
  ret void
}

define internal i32 @function9(<32 x i32> %0, float %1, <4 x i103> %2) #0 {
entry:
  ret i32 0
}

attributes #0 = { "target-cpu"="gfx950" }
