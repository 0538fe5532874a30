; LANEDIFF-RECORD: {"format": 1, "target": "sm_70", "opt": 0, "reduced": true, "verdicts": {"16": "crash", "19": "crash", "22": "crash"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/201468"}, "note": "An atomicrmw on a pointer to local memory cannot be selected."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i64 %in) #0 {
entry:
  %local = alloca i64, align 8
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %atomicrmw = atomicrmw sub ptr addrspace(5) %addrspacecast, i64 %in monotonic, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_70" }
