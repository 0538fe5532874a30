; LANEDIFF-RECORD: {"format": 1, "target": "gfx10-3-generic+wave64", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "crash", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "Under a mode that flushes only results, the expansion of fdiv gives a NaN for a subnormal divisor."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x80027484"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fdiv = fdiv float %in, %in1
  store float %fdiv, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math"="preserve-sign,ieee" "target-cpu"="gfx10-3-generic" "target-features"="+wavefrontsize64" }
