; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 2, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %experimental.constrained.sqrt = call <3 x float> @llvm.experimental.constrained.sqrt.v3f32(<3 x float> splat (float 0x3FC3960FC0000000), metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret void
}

declare <3 x float> @llvm.experimental.constrained.sqrt.v3f32(<3 x float>, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx1151" }
