; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "note": "A lane of mul nuw that overflows becomes mul.wide, whose upper half overwrites its neighbour.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 4, "values": [-4, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 4}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in19, ptr addrspace(1) %out) #0 {
entry:
  %load = load <3 x i32>, ptr addrspace(1) %in19, align 16
  %flagged5 = mul nuw <3 x i32> %load, <i32 -268435456, i32 169894936, i32 -1883243393>
  store <3 x i32> %flagged5, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
