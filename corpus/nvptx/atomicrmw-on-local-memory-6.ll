; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 0, "same_as": "atomicrmw-on-local-memory", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i64 %in) #0 {
entry:
  %local20 = alloca i64, align 8
  %addrspacecast = addrspacecast ptr %local20 to ptr addrspace(5)
  %atomicrmw21 = atomicrmw max ptr addrspace(5) %addrspacecast, i64 %in monotonic, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_90a" }
