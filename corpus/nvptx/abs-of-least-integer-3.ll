; LANEDIFF-RECORD: {"format": 1, "target": "sm_90a", "opt": 1, "same_as": "abs-of-least-integer", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           "0x80000000"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %abs = call i32 @llvm.abs.i32(i32 %in, i1 false)
  %sadd.sat = call i32 @llvm.sadd.sat.i32(i32 %abs, i32 %abs)
  store i32 %sadd.sat, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.abs.i32(i32, i1)

declare i32 @llvm.sadd.sat.i32(i32, i32)

attributes #0 = { "target-cpu"="sm_90a" }
