; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 0, "same_as": "gisel-wide-scalar-sign-extension", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1},
; LANEDIFF:           {"type": "i64", "count": 1, "expect": [0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in33, ptr addrspace(1) %out) #0 {
entry:
  %load = load i64, ptr addrspace(1) %in33, align 8
  %trunc = trunc i64 %load to i48
  %divide10 = sdiv i48 %trunc, 11
  %zext = zext i48 %divide10 to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
