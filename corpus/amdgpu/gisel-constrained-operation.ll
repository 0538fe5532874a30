; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}, "note": "GlobalISel cannot translate constrained roundings, or legalise a constrained division.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #1 {
entry:
  %call = call <8 x float> @function()
  ret void
}

declare <8 x float> @llvm.experimental.constrained.ceil.v8f32(<8 x float>, metadata)

define <8 x float> @function() #0 {
entry:
  %experimental.constrained.ceil = call <8 x float> @llvm.experimental.constrained.ceil.v8f32(<8 x float> zeroinitializer, metadata !"fpexcept.ignore")
  ret <8 x float> %experimental.constrained.ceil
}

attributes #0 = { strictfp "target-cpu"="gfx1030" }
attributes #1 = { "target-cpu"="gfx1030" }
