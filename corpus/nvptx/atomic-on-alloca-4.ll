; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in37) #0 {
entry:
  %local = alloca i64, align 8
  %load = load i8, ptr addrspace(1) %in37, align 1
  %fence = atomicrmw xor ptr %local, i8 %load monotonic, align 1
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
