; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "pass", "22": "crash"}, "note": "Folding nvvm.reflect crashes when one instruction uses the result twice.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/81471"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@query4 = private unnamed_addr constant [11 x i8] c"__CUDA_FTZ\00", align 1

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %nvvm.reflect = call i32 @llvm.nvvm.reflect(ptr @query4)
  %nvvm-reflect92 = sub i32 %nvvm.reflect, %nvvm.reflect
  store i32 %nvvm-reflect92, ptr addrspace(1) %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.nvvm.reflect(ptr) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
