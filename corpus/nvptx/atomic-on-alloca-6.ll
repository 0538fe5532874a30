; LANEDIFF-RECORD: {"format": 1, "target": "sm_86", "opt": 2, "same_as": "atomic-on-alloca", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  %local = alloca i16, align 2
  %fence = atomicrmw volatile uinc_wrap ptr %local, i16 1 monotonic, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_86" }
