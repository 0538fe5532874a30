; LANEDIFF-RECORD: {"format": 1, "target": "sm_80", "opt": 0, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %local = alloca i32, align 4
  %atomicrmw4 = atomicrmw umin ptr %local, i32 -9 monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_80" }
