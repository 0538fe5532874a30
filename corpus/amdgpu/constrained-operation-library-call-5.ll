; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 2, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(float %in) #0 {
entry:
  %experimental.constrained.fdiv = call float @llvm.experimental.constrained.fdiv.f32(float 0x4608998980000000, float %in, metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret void
}

declare float @llvm.experimental.constrained.fdiv.f32(float, float, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx908" }
