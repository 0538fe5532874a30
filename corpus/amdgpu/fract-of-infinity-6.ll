; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201", "opt": 3, "same_as": "fract-of-infinity", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x3f7fffff"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %maxnum = call float @llvm.maxnum.f32(float %in, float 0x7FF0000000000000)
  %floor = call float @llvm.floor.f32(float %maxnum)
  %fsub = fsub float %maxnum, %floor
  %minnum = call float @llvm.minnum.f32(float %fsub, float 0x3FEFFFFFE0000000)
  store float %minnum, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)

declare float @llvm.floor.f32(float)

declare float @llvm.minnum.f32(float, float)

attributes #0 = { "target-cpu"="gfx1201" }
