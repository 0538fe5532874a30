; LANEDIFF-RECORD: {"format": 1, "target": "sm_86", "opt": 1, "same_as": "fixed-point-division-i64", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           "0x40000"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, i64 %in, i64 %in1) #0 {
entry:
  %fixed-point4 = call i64 @llvm.udiv.fix.i64(i64 %in, i64 %in1, i32 28)
  store i64 %fixed-point4, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.udiv.fix.i64(i64, i64, i32)

attributes #0 = { "target-cpu"="sm_86" }
