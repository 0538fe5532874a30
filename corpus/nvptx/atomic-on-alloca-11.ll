; LANEDIFF-RECORD: {"format": 1, "target": "sm_120a", "opt": 0, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i64 %in) #0 {
entry:
  %local = alloca i64, align 8
  %atomicrmw = atomicrmw xchg ptr %local, i64 %in monotonic, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_120a" }
