; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "sitofp-i128-to-double", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 4, "expect": [0, 0, 0, 0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(float %arg15, ptr addrspace(1) %out) #0 {
entry:
  %fptosi = fptosi float %arg15 to i256
  store i256 %fptosi, ptr addrspace(1) %out, align 32
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
