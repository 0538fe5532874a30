; LANEDIFF-RECORD: {"format": 1, "target": "gfx1100", "opt": 0, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "note": "amdgcn.sin of -0.0 is folded to +0.0, where the instruction keeps the sign.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %amdgcn.sin = call float @llvm.amdgcn.sin.f32(float -0.000000e+00)
  store float %amdgcn.sin, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.amdgcn.sin.f32(float)

attributes #0 = { "target-cpu"="gfx1100" }
