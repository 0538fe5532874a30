; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "passes": "default<O2>", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "Under preserve-sign InstCombine turns abs(x) < the least normal into x == 0, but a comparison of doubles does not flush.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/222484"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [1]},
; LANEDIFF:           "0x80000000008c8b54"]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, double %in) #0 {
entry:
  %fabs = call double @llvm.fabs.f64(double %in)
  %fcmp = fcmp olt double %fabs, 0x10000000000000
  %zext = zext i1 %fcmp to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
