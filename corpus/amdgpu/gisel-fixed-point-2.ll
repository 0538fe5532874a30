; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 3, "same_as": "gisel-fixed-point", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [2]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %in18, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load i8, ptr %in18, align 1
  %load1 = load i8, ptr addrspace(1) %in, align 1
  %fixed-point = call i8 @llvm.sdiv.fix.sat.i8(i8 %load, i8 %load1, i32 3)
  store i8 %fixed-point, ptr addrspace(1) %out, align 1
  ret void
}

declare i8 @llvm.sdiv.fix.sat.i8(i8, i8, i32)

attributes #0 = { "target-cpu"="gfx1250" }
