; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250+gisel", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "GlobalISel has no rule for llvm.nearbyint.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %nearbyint = call float @llvm.nearbyint.f32(float %in)
  store float %nearbyint, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.nearbyint.f32(float)

attributes #0 = { "target-cpu"="gfx1250" }
