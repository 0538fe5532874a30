; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 0, "same_as": "fixed-point-division-i64", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           "0x400000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %in1, i64 %in) #0 {
entry:
  %fixed-point26 = call i64 @llvm.udiv.fix.i64(i64 %in1, i64 %in, i32 22)
  store i64 %fixed-point26, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.udiv.fix.i64(i64, i64, i32)

attributes #0 = { "target-cpu"="gfx1250" }
