; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "same_as": "select-to-max-flushes", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; One arm of the select is a constant.
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x800006f1"]},
; LANEDIFF:           "0x800006f1"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) local_unnamed_addr #0 {
entry:
  %fcmp = fcmp ole float %in, 0x402190AC20000000
  %select = select i1 %fcmp, float %in, float 0x402190AC20000000
  store float %select, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="sm_90" }
