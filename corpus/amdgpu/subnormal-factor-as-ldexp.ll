; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "A product with a subnormal power of two becomes ldexp, although the mode says to take that for zero.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f64", "count": 1},
; LANEDIFF:           "0x7ff0000000000000"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, double %in) local_unnamed_addr #0 {
entry:
  %fmul = fmul double %in, -4.940660e-324
  store double %fmul, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="gfx1250" }
