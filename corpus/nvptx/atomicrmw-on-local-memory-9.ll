; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 0, "same_as": "atomicrmw-on-local-memory", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %local = alloca i64, align 8
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %atomicrmw10 = atomicrmw min ptr addrspace(5) %addrspacecast, i64 -65 monotonic, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_100" }
