; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "passes": "default<Os>", "same_as": "contract-spreads-from-fneg", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x407f5d66"]},
; LANEDIFF:           "0x3fb491d5",
; LANEDIFF:           "0xbfb491d5"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fmul = fmul float %in, %in1
  %fneg = fneg float %fmul
  %fsub = fsub nsz contract float %fneg, -2.000000e+00
  store float %fsub, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
