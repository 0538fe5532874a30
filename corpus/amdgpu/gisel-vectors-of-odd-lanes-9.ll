; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64+gisel", "opt": 3, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 2}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out19.round-to-integer, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x i32>, ptr addrspace(1) %in, align 8
  %trunc = trunc <2 x i32> %load to <2 x i30>
  store <2 x i30> %trunc, ptr addrspace(1) %out19.round-to-integer, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
