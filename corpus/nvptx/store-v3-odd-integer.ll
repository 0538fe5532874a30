; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, "reduced": true, "verdicts": {"16": "pass", "19": "pass", "22": "crash"}, "note": "A store of `<3 x i43>` leaves an operand that type legalisation has no way to expand.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/197699"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i64", "count": 4},
; LANEDIFF:           {"type": "i64", "count": 4}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %out15.median, ptr addrspace(1) %in) #0 {
entry:
  %load = load <3 x i64>, ptr addrspace(1) %in, align 32
  %trunc = trunc <3 x i64> %load to <3 x i43>
  store <3 x i43> %trunc, ptr addrspace(1) %out15.median, align 32
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
