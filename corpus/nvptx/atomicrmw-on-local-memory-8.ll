; LANEDIFF-RECORD: {"format": 1, "target": "sm_110", "opt": 0, "same_as": "atomicrmw-on-local-memory", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %local = alloca i32, align 4
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %atomicrmw = atomicrmw and ptr addrspace(5) %addrspacecast, i32 1252685876 monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_110" }
