; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "invalid-code"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/201468"}, "note": "A cmpxchg on a pointer to local memory becomes atom.local, which PTX does not have."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [0,
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(i32 %in, i32 %in1) #0 {
entry:
  %local = alloca i64, align 8
  %addrspacecast = addrspacecast ptr %local to ptr addrspace(5)
  %cmpxchg = cmpxchg ptr addrspace(5) %addrspacecast, i32 %in, i32 %in1 monotonic monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_121f" }
