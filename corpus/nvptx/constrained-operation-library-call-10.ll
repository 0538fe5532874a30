; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 3, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2},
; LANEDIFF:           {"type": "f16", "count": 2, "expect": ["0x7c00", "0x7c00"]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in25, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x half>, ptr %in25, align 4
  %experimental.constrained.fdiv = call <2 x half> @llvm.experimental.constrained.fdiv.v2f16(<2 x half> splat (half 0xH308B), <2 x half> %load, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  store <2 x half> %experimental.constrained.fdiv, ptr addrspace(1) %out, align 4
  ret void
}

declare <2 x half> @llvm.experimental.constrained.fdiv.v2f16(<2 x half>, <2 x half>, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="sm_75" }
