; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "crash", "19": "wrong-code", "22": "wrong-code"}, "note": "InstCombine computes a product of bfloats in half, where an operand overflows.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/82493"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1, "values": ["0x4f7f"]},
; LANEDIFF:           {"type": "f16", "count": 1, "expect": ["0x0"]},
; LANEDIFF:           {"type": "bf16", "count": 1}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in3, ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %fpext = fpext bfloat %load to float
  %load1 = load bfloat, ptr %in3, align 2
  %fpext2 = fpext bfloat %load1 to float
  %mixed-precision1 = fmul float %fpext, %fpext2
  %fptrunc = fptrunc float %mixed-precision1 to half
  store half %fptrunc, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
