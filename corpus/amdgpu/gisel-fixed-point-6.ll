; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 3, "same_as": "gisel-fixed-point", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in1, i32 %in) #0 {
entry:
  %fixed-point1 = call i32 @llvm.umul.fix.sat.i32(i32 %in1, i32 %in, i32 3)
  store i32 %fixed-point1, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.umul.fix.sat.i32(i32, i32, i32)

attributes #0 = { "target-cpu"="gfx90a" }
