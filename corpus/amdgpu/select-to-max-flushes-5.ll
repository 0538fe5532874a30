; LANEDIFF-RECORD: {"format": 1, "target": "gfx942", "opt": 1, "same_as": "select-to-max-flushes", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x106a"]},
; LANEDIFF:           4202]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fcmp = fcmp ult float %in, 0.000000e+00
  %select = select i1 %fcmp, float 0.000000e+00, float %in
  store float %select, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="gfx942" }
