; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 2, "same_as": "fneg-v2f32-pk-add", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 2, "values": ["0x0", "0x800095fe"]},
; LANEDIFF:           {"type": "f32", "count": 2, "expect": ["0x80000000", "0x95fe"]}]}
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in4, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x float>, ptr %in4, align 8
  %fneg = fneg <2 x float> %load
  store <2 x float> %fneg, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="gfx942" }
