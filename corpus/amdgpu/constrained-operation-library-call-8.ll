; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 2, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x1b"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in25, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr %in25, align 2
  %experimental.constrained.fsub = call bfloat @llvm.experimental.constrained.fsub.bf16(bfloat %load, bfloat 0xR801B, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  store bfloat %experimental.constrained.fsub, ptr addrspace(1) %out, align 2
  ret void
}

declare bfloat @llvm.experimental.constrained.fsub.bf16(bfloat, bfloat, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="gfx1100" }
