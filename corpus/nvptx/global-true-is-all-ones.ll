; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "A global i1 that is true is initialised to 255, and loaded as if it were 1.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/197135"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 1, "expect": [1]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@global = protected addrspace(4) global i1 true, align 1

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %global-initialiser = load i1, ptr addrspace(4) @global, align 1
  %zext = zext i1 %global-initialiser to i8
  store i8 %zext, ptr addrspace(1) %out, align 1
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
