; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 0, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %constrained-operation12 = call float @function7()
  ret void
}

declare float @llvm.experimental.constrained.rint.f32(float, metadata, metadata)

define internal float @function7() #0 {
entry:
  %experimental.constrained.rint = call float @llvm.experimental.constrained.rint.f32(float 0x3FF0000020000000, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  ret float %experimental.constrained.rint
}

attributes #0 = { strictfp "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
