; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 3, "same_as": "interleave-not-expanded", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16},
; LANEDIFF:           {"type": "i8", "count": 2, "expect": [0, 0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in4, ptr addrspace(1) %out) #0 {
entry:
  %load = load <16 x i8>, ptr %in4, align 16
  %vector.deinterleave8 = call { <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8> } @llvm.vector.deinterleave8.v16i8(<16 x i8> %load)
  %vector-interleaving4 = extractvalue { <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8> } %vector.deinterleave8, 5
  store <2 x i8> %vector-interleaving4, ptr addrspace(1) %out, align 2
  ret void
}

declare { <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8>, <2 x i8> } @llvm.vector.deinterleave8.v16i8(<16 x i8>)

attributes #0 = { "target-cpu"="sm_70" }
