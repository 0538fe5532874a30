; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "InstCombine turns nvvm.fmax.ftz(x, x) into x, which is not flushed.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           "0x8003c2b3"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %nvvm-arithmetic4 = call float @llvm.nvvm.fmax.ftz.nan.f(float %in, float %in)
  store float %nvvm-arithmetic4, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.nvvm.fmax.ftz.nan.f(float, float) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="sm_90" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
