; LANEDIFF-RECORD: {"format": 1, "target": "gfx908", "opt": 2, "same_as": "fneg-of-fmed3-nan", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x3f5a7fff"]},
; LANEDIFF:           "0xfff75c13"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %amdgcn.fmed3 = call float @llvm.amdgcn.fmed3.f32(float -0.000000e+00, float %in, float 0xBFEB4FFFE0000000)
  %amdgcn-median17 = fmul float %amdgcn.fmed3, -1.000000e+00
  store float %amdgcn-median17, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)

attributes #0 = { "target-cpu"="gfx908" }
