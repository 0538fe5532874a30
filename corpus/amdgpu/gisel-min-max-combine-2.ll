; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 0, "same_as": "gisel-min-max-combine", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x3f000000"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %maximum = call float @llvm.maximum.f32(float %in, float 5.000000e-01)
  %maxnum = call float @llvm.maxnum.f32(float %maximum, float 0.000000e+00)
  %float-min-max4 = call float @llvm.minnum.f32(float %maxnum, float 1.000000e+00)
  store float %float-min-max4, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.minnum.f32(float, float)

declare float @llvm.maxnum.f32(float, float)

declare float @llvm.maximum.f32(float, float)

attributes #0 = { "target-cpu"="gfx1250" }
