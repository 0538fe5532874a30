; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 0, "same_as": "fixed-point-division-i64", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           1]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %fixed-point82 = call i64 @llvm.sdiv.fix.i64(i64 0, i64 %in, i32 12)
  store i64 %fixed-point82, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.sdiv.fix.i64(i64, i64, i32)

attributes #0 = { "target-cpu"="sm_121f" }
