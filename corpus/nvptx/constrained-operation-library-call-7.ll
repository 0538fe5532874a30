; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 2, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 2},
; LANEDIFF:           {"type": "bf16", "count": 2, "expect": ["0x41e0", "0xbf7d"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in24, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x bfloat>, ptr addrspace(1) %in24, align 4
  %experimental.constrained.fma = call <2 x bfloat> @llvm.experimental.constrained.fma.v2bf16(<2 x bfloat> <bfloat 0xR4160, bfloat 0xR3F7F>, <2 x bfloat> <bfloat 0xR4000, bfloat 0xRBF7E>, <2 x bfloat> %load, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  store <2 x bfloat> %experimental.constrained.fma, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x bfloat> @llvm.experimental.constrained.fma.v2bf16(<2 x bfloat>, <2 x bfloat>, <2 x bfloat>, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="sm_70" }
