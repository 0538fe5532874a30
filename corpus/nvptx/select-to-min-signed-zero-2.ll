; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "same_as": "select-to-min-signed-zero", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x80000000"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fcmp = fcmp ogt float %in, %in1
  %select = select nnan i1 %fcmp, float %in1, float %in
  store float %select, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
