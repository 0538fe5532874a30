; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 2, "same_as": "fma-mixlo-negative-zero", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "expect": ["0x8000"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %float-divide23 = fdiv float %in, 0xB810000000000000
  %fneg = fneg float %float-divide23
  %fptrunc = fptrunc float %fneg to half
  %float-resize24 = fneg half %fptrunc
  store half %float-resize24, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
