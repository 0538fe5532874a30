; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151", "opt": 2, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %experimental.constrained.trunc = call <2 x bfloat> @llvm.experimental.constrained.trunc.v2bf16(<2 x bfloat> splat (bfloat 0xR7F80), metadata !"fpexcept.strict")
  ret void
}

declare <2 x bfloat> @llvm.experimental.constrained.trunc.v2bf16(<2 x bfloat>, metadata)

attributes #0 = { strictfp "target-cpu"="gfx1151" }
