; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "passes": "default<O2>", "same_as": "contract-spreads-from-fneg", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x3a080800"]},
; LANEDIFF:           "0xbf7fddf9"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fmul = fmul float %in, %in
  %fneg = fneg nsz contract float %fmul
  %fma7 = fsub nnan contract float %fneg, %in
  store float %fma7, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
