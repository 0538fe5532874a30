; LANEDIFF-RECORD: {"format": 1, "target": "gfx942+gisel", "opt": 0, "same_as": "fneg-of-fmed3-nan", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           "0x7fc00000",
; LANEDIFF:           0,
; LANEDIFF:           "0x427bf0d5"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in1, float %in2, float %in) #0 {
entry:
  %amdgcn.fmed3 = call float @llvm.amdgcn.fmed3.f32(float %in1, float %in2, float %in)
  %amdgcn-median16 = fneg float %amdgcn.fmed3
  store float %amdgcn-median16, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)

attributes #0 = { "target-cpu"="gfx942" }
