; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "same_as": "cmpxchg-on-local-memory", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "invalid-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i32 %arg25, i32 %in) #0 {
entry:
  %local = alloca i32, align 4
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %cmpxchg = cmpxchg ptr addrspace(5) %addrspacecast, i32 %in, i32 %arg25 monotonic monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
