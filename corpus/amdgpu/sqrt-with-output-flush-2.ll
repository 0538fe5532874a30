; LANEDIFF-RECORD: {"format": 1, "target": "gfx90a+gisel", "opt": 1, "same_as": "sqrt-with-output-flush", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": ["0x7fc0",
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x1dffbff8"]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(float %in, ptr addrspace(1) %out) #0 {
entry:
  %sqrt = call float @llvm.sqrt.f32(float %in)
  store float %sqrt, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.sqrt.f32(float)

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="gfx90a" }
