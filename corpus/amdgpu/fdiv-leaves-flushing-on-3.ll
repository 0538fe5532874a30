; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 3, "same_as": "fdiv-leaves-flushing-on", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xff800000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x800055b7",
; LANEDIFF:           0]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out1.float-chain, ptr addrspace(1) %out4.float-select-compared, float %in1, float %in2, float %in) #0 {
entry:
  %float-divide2 = fdiv float -1.000000e+00, %in
  store float %float-divide2, ptr addrspace(1) %out1.float-chain, align 4
  %fcmp = fcmp oge float %in2, %in1
  %float-select-compared = select i1 %fcmp, float %in2, float %in1
  store float %float-select-compared, ptr addrspace(1) %out4.float-select-compared, align 4
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,ieee" "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
