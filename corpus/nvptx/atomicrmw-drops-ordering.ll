; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/179553"}, "note": "An atomicrmw becomes a bare atom, without its ordering and scope."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "orderings": true,
; LANEDIFF:  "args": [0]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@shared = dso_local addrspace(3) global [528 x i8] poison, align 16

define ptx_kernel void @k(i32 %in) #0 {
entry:
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %atomicrmw = atomicrmw umin ptr %addrspacecast, i32 %in release, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
