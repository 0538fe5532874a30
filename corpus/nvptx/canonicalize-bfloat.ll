; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "note": "llvm.canonicalize cannot be selected for 16-bit floats.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/222484"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "bf16", "count": 1},
; LANEDIFF:           {"type": "bf16", "count": 1, "expect": ["0x0"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {
entry:
  %load = load bfloat, ptr addrspace(1) %in, align 2
  %canonicalize = call bfloat @llvm.canonicalize.bf16(bfloat %load)
  store bfloat %canonicalize, ptr addrspace(1) %out, align 2
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare bfloat @llvm.canonicalize.bf16(bfloat) #1

attributes #0 = { "target-cpu"="sm_90" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
