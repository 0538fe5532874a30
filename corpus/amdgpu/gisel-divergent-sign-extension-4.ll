; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 3, "same_as": "gisel-divergent-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i64", "count": 1, "values": ["0x54ae7fffffffffff"]},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": ["0x7fffffffffff"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out22.flagged, ptr addrspace(1) %in23, ptr addrspace(1) %out28.min-max, i64 %in) #0 {
entry:
  store i64 %in, ptr addrspace(1) %out22.flagged, align 8
  %load = load i64, ptr addrspace(1) %in23, align 8
  %trunc = trunc i64 %load to i48
  %min-max7 = call i48 @llvm.smax.i48(i48 %trunc, i48 68631636188519)
  store i48 %min-max7, ptr addrspace(1) %out28.min-max, align 8
  ret void
}

declare i48 @llvm.smax.i48(i48, i48)

attributes #0 = { "target-cpu"="gfx950" }
