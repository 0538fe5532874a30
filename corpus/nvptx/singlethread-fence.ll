; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/185883"}, "note": "A fence at single-thread scope is a fatal error."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() #0 {
entry:
  fence syncscope("singlethread") acquire
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
