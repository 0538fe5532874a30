; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 2, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(float %in) #0 {
entry:
  %local = alloca i64, align 8
  %float-atomicrmw = atomicrmw volatile fmin ptr %local, float %in monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90a" }
