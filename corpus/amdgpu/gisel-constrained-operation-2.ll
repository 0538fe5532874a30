; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "same_as": "gisel-constrained-operation", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 8}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in0) #0 {
entry:
  %load = load <8 x float>, ptr addrspace(1) %in0, align 32
  %experimental.constrained.fdiv = call <8 x float> @llvm.experimental.constrained.fdiv.v8f32(<8 x float> <float 0xBFEFFFFFE0000000, float 0xB7BB7AA800000000, float 0x402A5217C0000000, float 0x3FE0000020000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0xC020FFFFE0000000, float 0x3FE2C7A9C0000000>, <8 x float> %load, metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret void
}

declare <8 x float> @llvm.experimental.constrained.fdiv.v8f32(<8 x float>, <8 x float>, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx950" }
