; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 1, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           0,
; LANEDIFF:           "0x80000195"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fadd = fadd float %in, %in1
  store float %fadd, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="sm_100a" }
