; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "same_as": "mul-wide-poison-lane-spills", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 3, "values": ["0x7ffffff", 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 3}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in15, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %load = load <3 x i32>, ptr addrspace(1) %in15, align 16
  %flagged = shl nuw <3 x i32> %load, splat (i32 31)
  store <3 x i32> %flagged, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
