; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "store-v4i1", "reduced": true, "verdicts": {"16": "pass", "19": "wrong-code", "22": "invalid-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 1}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in43, ptr %out44.wide-then-narrow) local_unnamed_addr #0 {
entry:
  %load = load <2 x i16>, ptr %in43, align 4
  %lshr = lshr <2 x i16> splat (i16 1), %load
  %wide-then-narrow12 = trunc <2 x i16> %lshr to <2 x i1>
  store <2 x i1> %wide-then-narrow12, ptr %out44.wide-then-narrow, align 1
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
