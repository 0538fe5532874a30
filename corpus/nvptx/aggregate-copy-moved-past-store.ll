; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "A large aggregate load and store become a copy loop at the store, past a store to the source.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/201177"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 35, "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region10.aggregate-copy) #0 {
entry:
  %load = load [32 x i32], ptr addrspace(1) %region10.aggregate-copy, align 1
  store i64 8388607, ptr addrspace(1) %region10.aggregate-copy, align 2
  store [32 x i32] %load, ptr addrspace(1) %region10.aggregate-copy, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
