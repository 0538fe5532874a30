; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "Under a mode that flushes only results, the root of a subnormal is one ULP off."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x1a3504f3"]},
; LANEDIFF:           1]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %sqrt = call float @llvm.sqrt.f32(float %in)
  store float %sqrt, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.sqrt.f32(float)

attributes #0 = { "denormal-fp-math"="preserve-sign,ieee" "target-cpu"="gfx942" }
