; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 0, "same_as": "gisel-constrained-operation", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #1 {
entry:
  %constrained-operation3 = call fastcc <2 x half> @function1()
  ret void
}

declare <2 x half> @llvm.experimental.constrained.rint.v2f16(<2 x half>, metadata, metadata)

define internal fastcc <2 x half> @function1() #0 {
entry:
  %experimental.constrained.rint = call <2 x half> @llvm.experimental.constrained.rint.v2f16(<2 x half> splat (half 0xH36EB), metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret <2 x half> %experimental.constrained.rint
}

attributes #0 = { strictfp "target-cpu"="gfx90a" }
attributes #1 = { "target-cpu"="gfx90a" }
