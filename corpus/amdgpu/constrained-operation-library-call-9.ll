; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 0, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k() #0 {
entry:
  %experimental.constrained.ceil = call bfloat @llvm.experimental.constrained.ceil.bf16(bfloat 0xR7F7F, metadata !"fpexcept.strict")
  ret void
}

declare bfloat @llvm.experimental.constrained.ceil.bf16(bfloat, metadata)

attributes #0 = { strictfp "target-cpu"="gfx90a" }
