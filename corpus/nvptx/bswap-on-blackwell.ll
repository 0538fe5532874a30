; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "note": "llvm.bswap cannot be selected for some types on sm_100 and later.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/162391"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i32", "count": 2, "expect": [0, 0]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load <2 x i32>, ptr addrspace(1) %in, align 8
  %bswap = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %load)
  store <2 x i32> %bswap, ptr addrspace(1) %out, align 8
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.bswap.v2i32(<2 x i32>) #1

attributes #0 = { "target-cpu"="sm_120" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
