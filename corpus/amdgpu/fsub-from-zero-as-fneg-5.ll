; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 3, "same_as": "fsub-from-zero-as-fneg", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0,
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fmul = fmul float %in, -2.000000e+00
  %fsub = fsub float %fmul, -0.000000e+00
  %minnum = call float @llvm.minnum.f32(float %fsub, float %in1)
  store float %minnum, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.minnum.f32(float, float)

attributes #0 = { "target-cpu"="gfx1100" }
