; LANEDIFF-RECORD: {"format": 1, "target": "gfx11-generic+wave64", "opt": 1, "same_as": "fdiv-leaves-flushing-on", "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xff800000"]},
; LANEDIFF:           {"type": "f32", "count": 1, "expect": ["0x8000"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x3790000000000000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %out29.sqrt, ptr addrspace(1) %out, float %in, double %in1) #0 {
entry:
  %sqrt2 = fdiv float -1.000000e+00, %in
  store float %sqrt2, ptr %out29.sqrt, align 4
  %fptrunc = fptrunc double %in1 to float
  store float %fptrunc, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="gfx11-generic" "target-features"="+wavefrontsize64" }
