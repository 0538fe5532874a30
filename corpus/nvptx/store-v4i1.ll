; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "pass", "19": "wrong-code", "22": "wrong-code"}, "note": "A `<4 x i1>` is stored by truncating a word with one byte a lane, so only the first lane is kept.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [0, 0, 0, -81]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region0.struct-fields, ptr addrspace(1) %in1) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(1) %region0.struct-fields to ptr
  %load = load <4 x i8>, ptr addrspace(1) %in1, align 4
  %trunc = trunc <4 x i8> %load to <4 x i1>
  store <4 x i1> %trunc, ptr %addrspacecast, align 1
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
