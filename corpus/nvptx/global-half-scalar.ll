; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 0, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/222240"}, "note": "A global half is initialised with a double's literal, of which ptxas keeps the low 16 bits."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 1, "expect": ["0x1"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@global8 = protected addrspace(1) constant half 0xH0001, align 2

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %global-initialiser1 = load half, ptr addrspace(1) @global8, align 2
  store half %global-initialiser1, ptr addrspace(1) %out, align 2
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
