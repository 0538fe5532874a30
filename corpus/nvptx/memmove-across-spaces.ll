; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "A memmove between a local and a generic pointer is dropped.", "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/200469"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 9, "values": [0, 0, "0x81c3e200", "0x100000", 0,
; LANEDIFF:            0, 0, 0, 0], "expect": [0, 0, 0, "0x100000", 0, 0, 0, 0, 0]},
; LANEDIFF:           8]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region40.memmove, i32 %in) #0 {
entry:
  %local6 = alloca [35 x i8], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %local6, ptr addrspace(1) %region40.memmove, i64 35, i1 false)
  %addrspacecast = addrspacecast ptr %local6 to ptr addrspace(5)
  %gep = getelementptr i8, ptr addrspace(5) %addrspacecast, i32 6
  call void @llvm.memmove.p5.p0.i32(ptr addrspace(5) %gep, ptr %local6, i32 %in, i1 false)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region40.memmove, ptr %local6, i64 35, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p1.i64(ptr noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p5.p0.i32(ptr addrspace(5) writeonly captures(none), ptr readonly captures(none), i32, i1 immarg) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
