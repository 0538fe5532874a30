; LANEDIFF-RECORD: {"format": 1, "target": "gfx12-generic+wave64", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "note": "The fabs of amdgcn.rcp of a negative subnormal is folded to negative infinity.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %amdgcn.rcp = call float @llvm.amdgcn.rcp.f32(float 0xB7D9949400000000)
  %fabs = call float @llvm.fabs.f32(float %amdgcn.rcp)
  store float %fabs, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.fabs.f32(float)

declare float @llvm.amdgcn.rcp.f32(float)

attributes #0 = { "target-cpu"="gfx12-generic" "target-features"="+wavefrontsize64" }
