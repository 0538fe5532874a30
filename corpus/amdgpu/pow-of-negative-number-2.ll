; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 3, "same_as": "pow-of-negative-number", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1},
; LANEDIFF:           "0xc00cf1c8"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %powi = call float @llvm.powi.f32.i32(float %in, i32 -4)
  store float %powi, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.powi.f32.i32(float, i32)

attributes #0 = { optsize "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
