; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 3, "same_as": "gisel-constrained-operation", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #1 {
entry:
  %call = call fastcc <2 x double> @function()
  ret void
}

declare <2 x double> @llvm.experimental.constrained.trunc.v2f64(<2 x double>, metadata)

define internal fastcc <2 x double> @function() #0 {
entry:
  %experimental.constrained.trunc = call <2 x double> @llvm.experimental.constrained.trunc.v2f64(<2 x double> zeroinitializer, metadata !"fpexcept.strict")
  ret <2 x double> %experimental.constrained.trunc
}

attributes #0 = { strictfp "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
attributes #1 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
