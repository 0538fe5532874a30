; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/219089"}, "note": "InstCombine puts an fneg on a NaN whose sign matters, and PTX's neg does not keep to it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f32", "count": 1, "expect": ["0x80000000"]},
; LANEDIFF:           0,
; LANEDIFF:           "0x7fc00000"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in, float %in1) #0 {
entry:
  %copysign = call float @llvm.copysign.f32(float %in, float %in1)
  %fneg = fneg float %copysign
  store float %fneg, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
