; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 3, "same_as": "gisel-odd-wide-integers", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in8, ptr addrspace(1) %in9, ptr addrspace(1) %out) #0 {
entry:
  %load = load i128, ptr addrspace(1) %in8, align 16
  %trunc = trunc i128 %load to i85
  %load1 = load i128, ptr addrspace(1) %in9, align 16
  %trunc2 = trunc i128 %load1 to i85
  %funnel-shift = call i85 @llvm.fshl.i85(i85 %trunc, i85 %trunc, i85 %trunc2)
  %zext = zext i85 %funnel-shift to i128
  store i128 %zext, ptr addrspace(1) %out, align 16
  ret void
}

declare i85 @llvm.fshl.i85(i85, i85, i85)

attributes #0 = { "target-cpu"="gfx950" }
