; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 3, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "note": "A product with nsz and a difference without it are fused, and the result is negated as if both had it, which gives -0.0.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           "0x80000000"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %fmul = fmul nnan ninf nsz contract float %in, 0x3FB3A5BAE0000000
  %fma19 = fsub nnan ninf contract float %fmul, %in
  store float %fma19, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_100" }
