; LANEDIFF-RECORD: {"format": 1, "target": "gfx908+gisel", "opt": 1, "same_as": "gisel-bfloat", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fptrunc = fptrunc float %in to bfloat
  store bfloat %fptrunc, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx908" }
