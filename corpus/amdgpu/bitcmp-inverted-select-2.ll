; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "bitcmp-inverted-select", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [0, "0xf7d89a5dd2eb3cef"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           {"type": "i64", "count": 2, "values": [0, "0xf7d89a5dd2eb3cef"]},
; LANEDIFF:           0]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i64 %arg1, ptr addrspace(1) %out10.insert-element, ptr addrspace(1) noalias %out25.warp-reduction, i64 %in, ptr addrspace(1) %in1, i32 %in2) #0 {
entry:
  %load = load <2 x i64>, ptr addrspace(1) %in1, align 16
  %and = and i32 %in2, 1
  %insert-element = insertelement <2 x i64> %load, i64 %arg1, i32 %and
  store <2 x i64> %insert-element, ptr addrspace(1) %out10.insert-element, align 16
  store i64 %in, ptr addrspace(1) %out25.warp-reduction, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
