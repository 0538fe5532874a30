; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/222645"}, "note": "A mode that flushes only results gets .ftz, which flushes inputs too."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0xc0000000"]},
; LANEDIFF:           "0xfe89bb5f",
; LANEDIFF:           "0x8000033b"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %fma1 = call float @llvm.fma.f32(float %in, float %in1, float -2.000000e+00)
  store float %fma1, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.fma.f32(float, float, float)

attributes #0 = { "denormal-fp-math-f32"="ieee,preserve-sign" "target-cpu"="sm_103f" }
