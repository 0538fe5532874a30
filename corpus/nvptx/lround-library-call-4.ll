; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "same_as": "lround-library-call", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 1, "expect": [0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr %in9, ptr addrspace(1) %out) #0 {
entry:
  %load = load half, ptr %in9, align 2
  %llrint = call i32 @llvm.llrint.i32.f16(half %load)
  store i32 %llrint, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.llrint.i32.f16(half) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
