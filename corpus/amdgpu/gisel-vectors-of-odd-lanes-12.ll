; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64+gisel", "opt": 3, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 4}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out8.abs, ptr addrspace(1) %in) #0 {
entry:
  %load = load <4 x i64>, ptr addrspace(1) %in, align 32
  %trunc = trunc <4 x i64> %load to <4 x i63>
  store <4 x i63> %trunc, ptr %out8.abs, align 32
  ret void
}

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
