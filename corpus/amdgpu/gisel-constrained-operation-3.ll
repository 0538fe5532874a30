; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 2, "same_as": "gisel-constrained-operation", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #1 {
entry:
  %call = call float @function()
  ret void
}

declare float @llvm.experimental.constrained.floor.f32(float, metadata)

define float @function() #0 {
entry:
  %experimental.constrained.floor = call float @llvm.experimental.constrained.floor.f32(float 0.000000e+00, metadata !"fpexcept.strict")
  ret float %experimental.constrained.floor
}

attributes #0 = { strictfp "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
attributes #1 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
