; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "fptoui-to-i1", "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [0]},
; LANEDIFF:           0]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, float %in) #0 {
entry:
  %saturating-conversion4 = call i1 @llvm.fptoui.sat.i1.f32(float %in)
  %zext = zext i1 %saturating-conversion4 to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.fptoui.sat.i1.f32(float) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
