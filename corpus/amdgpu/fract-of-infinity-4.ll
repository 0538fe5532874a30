; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201+gisel", "opt": 1, "same_as": "fract-of-infinity", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x3f7fffff"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %floor = call float @llvm.floor.f32(float 0x7FF0000000000000)
  %fsub = fsub float 0x7FF0000000000000, %floor
  %minnum = call float @llvm.minnum.f32(float %fsub, float 0x3FEFFFFFE0000000)
  store float %minnum, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.floor.f32(float)

declare float @llvm.minnum.f32(float, float)

attributes #0 = { "target-cpu"="gfx1201" }
