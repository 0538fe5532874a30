; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 3, "same_as": "gisel-odd-wide-integers", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 2, "expect": [0, 0]},
; LANEDIFF:           {"type": "i64", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load i128, ptr addrspace(1) %in, align 16
  %trunc = trunc i128 %load to i96
  %bitreverse7 = call i96 @llvm.bitreverse.i96(i96 %trunc)
  %zext = zext i96 %bitreverse7 to i128
  store i128 %zext, ptr addrspace(1) %out, align 16
  ret void
}

declare i96 @llvm.bitreverse.i96(i96)

attributes #0 = { "target-cpu"="gfx908" }
