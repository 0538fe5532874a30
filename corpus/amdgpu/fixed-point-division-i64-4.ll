; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a", "opt": 1, "same_as": "fixed-point-division-i64", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           "0x40000000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i64 %arg8, ptr addrspace(1) %out, i64 %in) #0 {
entry:
  %fixed-point1 = call i64 @llvm.udiv.fix.sat.i64(i64 %arg8, i64 %in, i32 30)
  store i64 %fixed-point1, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.udiv.fix.sat.i64(i64, i64, i32)

attributes #0 = { "target-cpu"="gfx90a" }
