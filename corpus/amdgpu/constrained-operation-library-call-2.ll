; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %experimental.constrained.fma = call bfloat @llvm.experimental.constrained.fma.bf16(bfloat %load, bfloat 0xRBF7F, bfloat 0xRBF65, metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret void
}

declare bfloat @llvm.experimental.constrained.fma.bf16(bfloat, bfloat, bfloat, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx1250" }
