; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 3, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x80027484"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fdiv = fdiv float %in, %in1
  store float %fdiv, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math"="preserve-sign,ieee" "target-cpu"="sm_75" }
