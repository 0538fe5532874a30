; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "passes": "default<O2>", "same_as": "frexp-of-splat", "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "expect": ["0x0", "0x0"]},
; LANEDIFF:           {"type": "f16", "count": 2}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %load = load <2 x half>, ptr addrspace(1) %in, align 4
  %.splat = shufflevector <2 x half> %load, <2 x half> poison, <2 x i32> zeroinitializer
  %frexp = call { <2 x half>, <2 x i32> } @llvm.frexp.v2f16.v2i32(<2 x half> %.splat)
  %frexp8 = extractvalue { <2 x half>, <2 x i32> } %frexp, 0
  store <2 x half> %frexp8, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { <2 x half>, <2 x i32> } @llvm.frexp.v2f16.v2i32(<2 x half>) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
