; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/185883"}, "note": "An atomic load or store at single-thread scope is a fatal error."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [256 x i8] poison, align 16

define ptx_kernel void @k(i32 %in) #0 {
entry:
  store atomic i32 %in, ptr addrspace(3) @shared syncscope("singlethread") monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
