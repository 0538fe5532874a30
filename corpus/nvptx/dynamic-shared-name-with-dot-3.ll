; LANEDIFF-RECORD: {"format": 1, "target": "sm_75", "opt": 1, "same_as": "dynamic-shared-name-with-dot", "reduced": true, "verdicts": {"16": "invalid-code", "19": "invalid-code", "22": "invalid-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]}]}
target triple = "nvptx64-nvidia-cuda"

@tile.words0 = weak_odr protected addrspace(1) global [4 x i32] zeroinitializer, align 32

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %inttoptr = inttoptr i64 add (i64 ptrtoint (ptr addrspacecast (ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @tile.words0, i64 2) to ptr) to i64), i64 4) to ptr
  %address-expression1 = load i32, ptr %inttoptr, align 4
  store i32 %address-expression1, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_75" }
