; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 0, "same_as": "gisel-odd-wide-integers", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2},
; LANEDIFF:           {"type": "i64", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in16, ptr addrspace(1) %out) local_unnamed_addr #0 {
entry:
  %load = load i128, ptr addrspace(1) %in16, align 16
  %trunc = trunc i128 %load to i96
  %cttz = tail call i96 @llvm.cttz.i96(i96 %trunc, i1 true)
  %zext = zext i96 %cttz to i128
  store i128 %zext, ptr addrspace(1) %out, align 16
  ret void
}

declare i96 @llvm.cttz.i96(i96, i1)

attributes #0 = { "target-cpu"="gfx950" }
