; LANEDIFF-RECORD: {"format": 1, "target": "sm_100a", "opt": 3, "same_as": "narrow-address-in-initialiser", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "invalid-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1], "args": []}
target triple = "nvptx64-nvidia-cuda"

@tile.words0 = internal addrspace(1) global [1 x i32] zeroinitializer, align 32
@"$words1" = private addrspace(1) global i32 ptrtoint (ptr addrspacecast (ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @tile.words0, i64 2) to ptr) to i32), align 32

define ptx_kernel void @k() #0 {
entry:
  %load = load volatile i32, ptr addrspace(1) @"$words1", align 8
  ret void
}

attributes #0 = { "target-cpu"="sm_100a" }
