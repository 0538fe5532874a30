; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "verdicts": {"16": "invalid-code", "19": "invalid-code", "22": "invalid-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/197135"}, "note": "A global of type i41 is declared with a type that PTX does not have."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 1, "expect": [3]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@global = protected addrspace(4) constant i41 3, align 8

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %global-initialiser = load i41, ptr addrspace(4) @global, align 8
  %zext = zext i41 %global-initialiser to i64
  store i64 %zext, ptr addrspace(1) %out, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
