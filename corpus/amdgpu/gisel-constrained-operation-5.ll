; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "gisel-constrained-operation", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #1 {
entry:
  %constrained-operation = call <2 x float> @function()
  ret void
}

declare <2 x float> @llvm.experimental.constrained.rint.v2f32(<2 x float>, metadata, metadata)

define internal <2 x float> @function() #0 {
entry:
  %experimental.constrained.rint = call <2 x float> @llvm.experimental.constrained.rint.v2f32(<2 x float> splat (float -0.000000e+00), metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret <2 x float> %experimental.constrained.rint
}

attributes #0 = { strictfp "target-cpu"="gfx90a" }
attributes #1 = { "target-cpu"="gfx90a" }
