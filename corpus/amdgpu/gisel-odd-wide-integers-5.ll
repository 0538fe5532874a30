; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 0, "same_as": "gisel-odd-wide-integers", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [96, 0]},
; LANEDIFF:           {"type": "i64", "count": 2, "values": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load i128, ptr addrspace(1) %in, align 16
  %trunc = trunc i128 %load to i96
  %cttz = call i96 @llvm.cttz.i96(i96 %trunc, i1 false)
  %zext = zext i96 %cttz to i128
  store i128 %zext, ptr addrspace(1) %out, align 16
  ret void
}

declare i96 @llvm.cttz.i96(i96, i1)

attributes #0 = { "target-cpu"="gfx908" }
