; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 1, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "invalid-code"}, "upstream": {"status": "reported", "url": "https://github.com/llvm/llvm-project/pull/201217"}, "note": "An address that an aggregate's initialiser truncates is emitted whole, over the fields after it."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

@words0 = internal addrspace(1) global [1 x i32] zeroinitializer, align 32
@words1 = protected addrspace(1) global { i8, i8 } { i8 ptrtoint (ptr addrspacecast (ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @words0, i64 4) to ptr) to i8), i8 0 }, align 32

define ptx_kernel void @k() #0 {
entry:
  %load = load volatile i8, ptr addrspace(1) @words1, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_100a" }
