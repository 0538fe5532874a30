; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 2, "same_as": "output-flush-flushes-inputs", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xbf800000"]},
; LANEDIFF:           "0x807f0000"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %floor = call float @llvm.floor.f32(float %in)
  store float %floor, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.floor.f32(float)

attributes #0 = { "denormal-fp-math"="preserve-sign,ieee" "target-cpu"="sm_70" }
