; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 2, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %local = alloca i16, align 2
  %atomicrmw = atomicrmw volatile add ptr %local, i16 32767 monotonic, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_100a" }
