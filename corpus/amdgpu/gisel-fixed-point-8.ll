; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64+gisel", "opt": 0, "same_as": "gisel-fixed-point", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "expect": [6]},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [1]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load i16, ptr addrspace(1) %in, align 2
  %fixed-point1 = call i16 @llvm.sdiv.fix.i16(i16 6, i16 %load, i32 0)
  store i16 %fixed-point1, ptr addrspace(1) %out, align 2
  ret void
}

declare i16 @llvm.sdiv.fix.i16(i16, i16, i32)

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
