; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 3, "passes": "default<Os>", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "InstCombine compares a double in place of its truncation to float, although the mode says to take a subnormal float for zero.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           "0x36c000000fffffe0"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, double %in) #0 {
entry:
  %mixed-precision6 = fptrunc double %in to float
  %fcmp = fcmp ule float %mixed-precision6, 0.000000e+00
  %zext = zext i1 %fcmp to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "target-cpu"="sm_100a" }
