; LANEDIFF-RECORD: {"format": 1, "target": "gfx950+gisel", "opt": 1, "same_as": "gisel-wide-extending-load", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           {"type": "i64", "count": 2, "expect": [0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(i64 %arg21, ptr addrspace(1) %out) #0 {
entry:
  %sext = sext i64 %arg21 to i128
  store i128 %sext, ptr addrspace(1) %out, align 16
  ret void
}

attributes #0 = { "target-cpu"="gfx950" }
