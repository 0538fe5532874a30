; LANEDIFF-RECORD: {"format": 1, "target": "gfx1151+gisel", "opt": 2, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "shared": 128,
; LANEDIFF:  "args": [{"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [0, "0x96f1bc0000000000"]},
; LANEDIFF:           {"type": "i64", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in5, ptr addrspace(1) %out6.truncate, ptr addrspace(1) %in7, ptr addrspace(1) %out8.abs) #0 {
entry:
  %load = load i8, ptr addrspace(1) %in5, align 1
  %truncate = trunc i8 %load to i7
  %zext = zext i7 %truncate to i8
  store i8 %zext, ptr addrspace(1) %out6.truncate, align 1
  %load1 = load i128, ptr addrspace(1) %in7, align 16
  %trunc = trunc i128 %load1 to i107
  %abs = call i107 @llvm.abs.i107(i107 %trunc, i1 false)
  store i107 %abs, ptr addrspace(1) %out8.abs, align 16
  ret void
}

declare i107 @llvm.abs.i107(i107, i1)

attributes #0 = { "target-cpu"="gfx1151" }
