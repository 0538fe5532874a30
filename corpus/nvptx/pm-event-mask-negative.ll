; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "invalid-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/178891"}, "note": "The mask of pm.event.mask is printed as a negative number, which ptxas rejects."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  call void @llvm.nvvm.pm.event.mask(i16 -9266)
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.nvvm.pm.event.mask(i16 immarg) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn }
