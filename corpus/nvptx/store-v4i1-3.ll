; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "same_as": "store-v4i1", "reduced": true, "verdicts": {"16": "pass", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "values": [0, 0, 0, 87]},
; LANEDIFF:           {"type": "i8", "count": 1}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in12, ptr %out14.lane-mask) #0 {
entry:
  %load = load <4 x i8>, ptr %in12, align 4
  %trunc = trunc <4 x i8> %load to <4 x i1>
  %lane-mask5 = bitcast <4 x i1> %trunc to i4
  store i4 %lane-mask5, ptr %out14.lane-mask, align 1
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
