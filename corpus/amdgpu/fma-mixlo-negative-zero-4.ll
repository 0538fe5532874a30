; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "fma-mixlo-negative-zero", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "expect": ["0x8000"]},
; LANEDIFF:           {"type": "f32", "count": 4, "values": ["0x0", "0x0", "0x80000000", "0x0"]},
; LANEDIFF:           {"type": "f32", "count": 4}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <4 x float>, ptr addrspace(1) %in, align 16
  %load1 = load <4 x float>, ptr addrspace(1) %in1, align 16
  %fmul = fmul <4 x float> %load, %load1
  %mixed-precision = fptrunc <4 x float> %fmul to <4 x half>
  %shufflevector = shufflevector <4 x half> %mixed-precision, <4 x half> poison, <16 x i32> <i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3, i32 0>
  %bitcast = bitcast <16 x half> %shufflevector to <16 x i16>
  %extract-element = extractelement <16 x i16> %bitcast, i32 13
  store i16 %extract-element, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx942" }
