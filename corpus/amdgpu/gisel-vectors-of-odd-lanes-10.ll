; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 2, "same_as": "gisel-vectors-of-odd-lanes", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 3, "expect": [0, 0, 0]},
; LANEDIFF:           {"type": "i16", "count": 4}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out29.clamp-and-truncate, ptr addrspace(1) %in) #0 {
entry:
  %load = load <4 x i16>, ptr addrspace(1) %in, align 8
  %trunc = trunc <4 x i16> %load to <4 x i12>
  store <4 x i12> %trunc, ptr %out29.clamp-and-truncate, align 8
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
