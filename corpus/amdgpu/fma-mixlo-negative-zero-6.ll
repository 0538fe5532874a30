; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 1, "same_as": "fma-mixlo-negative-zero", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fmul = fmul float %in, %in1
  %mixed-precision4 = fptrunc float %fmul to half
  %fpext = fpext half %mixed-precision4 to float
  %fneg = fneg float %fpext
  store float %fneg, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
