; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 1, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           4906]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %sqrt = call float @llvm.sqrt.f32(float %in)
  store float %sqrt, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.sqrt.f32(float)

attributes #0 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="sm_103f" }
