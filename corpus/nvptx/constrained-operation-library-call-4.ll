; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 1, "same_as": "constrained-operation-library-call", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %experimental.constrained.sqrt = call half @llvm.experimental.constrained.sqrt.f16(half 0xH83C8, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  store half %experimental.constrained.sqrt, ptr addrspace(1) %out, align 2
  ret void
}

declare half @llvm.experimental.constrained.sqrt.f16(half, metadata, metadata)

attributes #0 = { strictfp "target-cpu"="sm_75" }
