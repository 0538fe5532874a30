; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 3, "same_as": "global-vector-of-i4", "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}}
; [NVPTX] Crash for initializer with packed vector: SIGABRT
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i16", "count": 1, "expect": [0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@global4 = internal addrspace(1) global <{ { i16, i64, <3 x half> }, i64, i8, <8 x i2> }> <{ { i16, i64, <3 x half> } zeroinitializer, i64 -13165001149065, i8 1, <8 x i2> <i2 -2, i2 0, i2 0, i2 0, i2 0, i2 0, i2 0, i2 0> }>, align 1

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %gep = getelementptr <{ { i16, i64, <3 x half> }, i64, i8, <8 x i2> }>, ptr addrspace(1) @global4, i32 0, i32 0, i32 0
  %load = load i16, ptr addrspace(1) %gep, align 1
  %gep1 = getelementptr i16, ptr addrspace(1) %out, i32 %tid
  store i16 %load, ptr addrspace(1) %gep1, align 2
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { "target-cpu"="sm_75" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
