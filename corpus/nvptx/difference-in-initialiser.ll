; LANEDIFF-RECORD: {"format": 1, "target": "sm_100", "opt": 0, "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}, "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/pull/201473"}, "note": "An initialiser that subtracts a number from an address is a fatal error."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

@words2 = internal addrspace(1) global [1 x i32] zeroinitializer, align 32
@words3 = protected addrspace(1) global ptr inttoptr (i64 sub (i64 ptrtoint (ptr addrspacecast (ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @words2, i64 5) to ptr) to i64), i64 4) to ptr), align 32

define ptx_kernel void @k() #0 {
entry:
  %load = load volatile ptr, ptr addrspace(1) @words3, align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_100" }
