; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 0, "same_as": "input-flush-ignored", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           "0xc3800000",
; LANEDIFF:           "0x80000001"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %constrained-operation = call coldcc float @function(float %in, float %in1)
  store float %constrained-operation, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.experimental.constrained.fmul.f32(float, float, metadata, metadata)

define internal coldcc float @function(float %0, float %1) #1 {
entry:
  %experimental.constrained.fmul = call float @llvm.experimental.constrained.fmul.f32(float %0, float %1, metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret float %experimental.constrained.fmul
}

attributes #0 = { "target-cpu"="sm_103f" }
attributes #1 = { strictfp "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="sm_103f" }
