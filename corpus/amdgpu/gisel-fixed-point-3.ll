; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 0, "same_as": "gisel-fixed-point", "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %in, i32 %in1) #0 {
entry:
  %smul.fix.sat = call i32 @llvm.smul.fix.sat.i32(i32 %in, i32 %in1, i32 0)
  store i32 %smul.fix.sat, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.smul.fix.sat.i32(i32, i32, i32)

attributes #0 = { "target-cpu"="gfx942" }
