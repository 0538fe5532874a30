; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "A masked load of three lanes cannot be legalised.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@shared3 = internal addrspace(3) global [11632 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) %region31.masked-access) #0 {
entry:
  %masked-access3 = call <3 x i32> @llvm.masked.load.v3i32.p1(ptr addrspace(1) align 16 %region31.masked-access, <3 x i1> <i1 false, i1 true, i1 true>, <3 x i32> poison)
  %extractelement = extractelement <3 x i32> %masked-access3, i64 2
  %trunc = trunc i32 %extractelement to i8
  call void @llvm.memset.p3.i64(ptr addrspace(3) @shared3, i8 %trunc, i64 163, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <3 x i32> @llvm.masked.load.v3i32.p1(ptr addrspace(1) captures(none), <3 x i1>, <3 x i32>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p3.i64(ptr addrspace(3) writeonly captures(none), i8, i64, i1 immarg) #2

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
