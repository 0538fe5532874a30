; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "ptrmask of a pointer that was cast to generic crashes the splitting of GEPs.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/140802"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@shared1 = internal addrspace(3) global [968 x i8] poison, align 16

define ptx_kernel void @k() #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(3) @shared1 to ptr
  %ptrmask = call ptr @llvm.ptrmask.p0.i64(ptr %addrspacecast, i64 -8)
  %gep = getelementptr i8, ptr %ptrmask, i32 5
  %masked-pointer = load volatile i8, ptr %gep, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
