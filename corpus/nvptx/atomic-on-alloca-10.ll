; LANEDIFF-RECORD: {"format": 1, "target": "sm_86", "opt": 2, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i64 %in) #0 {
entry:
  %local = alloca i64, align 8
  %atomicrmw = atomicrmw volatile max ptr %local, i64 %in monotonic, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_86" }
