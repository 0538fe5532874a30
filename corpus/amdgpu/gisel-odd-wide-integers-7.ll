; LANEDIFF-RECORD: {"format": 1, "target": "gfx1030+gisel", "opt": 2, "same_as": "gisel-odd-wide-integers", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in12, ptr addrspace(1) %in13, ptr addrspace(1) %out) #0 {
entry:
  %load = load i64, ptr addrspace(1) %in12, align 8
  %trunc = trunc i64 %load to i63
  %load1 = load i64, ptr addrspace(1) %in13, align 8
  %trunc2 = trunc i64 %load1 to i63
  %umul.with.overflow = call { i63, i1 } @llvm.umul.with.overflow.i63(i63 %trunc2, i63 %trunc)
  %extractvalue = extractvalue { i63, i1 } %umul.with.overflow, 1
  %zext = zext i1 %extractvalue to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

declare { i63, i1 } @llvm.umul.with.overflow.i63(i63, i63)

attributes #0 = { "target-cpu"="gfx1030" }
