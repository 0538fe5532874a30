; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "singlethread-fence", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %cells27.cmpxchg, i64 %in, i64 %in1) #0 {
entry:
  %addrspacecast = addrspacecast ptr %cells27.cmpxchg to ptr addrspace(1)
  %cmpxchg = cmpxchg ptr addrspace(1) %addrspacecast, i64 %in, i64 %in1 syncscope("singlethread") release seq_cst, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
