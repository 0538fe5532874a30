; LANEDIFF-RECORD: {"format": 1, "target": "sm_80", "opt": 0, "same_as": "atomicrmw-on-local-memory", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i32 %in) #0 {
entry:
  %local = alloca i32, align 4
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %atomicrmw = atomicrmw umax ptr addrspace(5) %addrspacecast, i32 %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_80" }
