; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/issues/222484"}, "note": "A mode that flushes only inputs is ignored, so a subnormal factor counts."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           "0x12345",
; LANEDIFF:           "0x71800000"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %tiny, float %huge) #0 {
entry:
  %product = fmul float %tiny, %huge
  store float %product, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "denormal-fp-math"="ieee,preserve-sign" "target-cpu"="sm_90" }
