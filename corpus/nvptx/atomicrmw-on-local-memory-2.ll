; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 0, "same_as": "atomicrmw-on-local-memory", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(float %in) #0 {
entry:
  %local = alloca i32, align 4
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %float-atomicrmw = atomicrmw fadd ptr addrspace(5) %addrspacecast, float %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_121f" }
