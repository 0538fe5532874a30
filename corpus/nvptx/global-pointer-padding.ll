; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 3, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "An initialiser leaves out the padding after a pointer, so later elements are misplaced.", "upstream": {"status": "not-found"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "f16", "count": 2, "expect": ["0x424d", "0x493f"]},
; LANEDIFF:           1]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@global = protected addrspace(1) global [4 x <2 x half>] [<2 x half> <half 0xH00F3, half 0xH2D66>, <2 x half> <half 0xH0000, half 0xH8000>, <2 x half> zeroinitializer, <2 x half> <half 0xH472E, half 0xH00BC>], align 4
@global1 = protected addrspace(1) constant [4 x <2 x half>] [<2 x half> <half 0xH424D, half 0xH493F>, <2 x half> <half 0xHBE00, half 0xH448B>, <2 x half> <half 0xHBE5D, half 0xHCF13>, <2 x half> <half 0xHBE01, half 0xH3477>], align 4
@global2 = internal addrspace(4) constant [2 x { <4 x i32>, ptr addrspace(1) }] [{ <4 x i32>, ptr addrspace(1) } { <4 x i32> <i32 1464419000, i32 -920776062, i32 -16679167, i32 -2147427310>, ptr addrspace(1) getelementptr inbounds (<2 x half>, ptr addrspace(1) @global, i64 3) }, { <4 x i32>, ptr addrspace(1) } { <4 x i32> <i32 -4, i32 0, i32 -1, i32 1>, ptr addrspace(1) @global1 }], align 16

define ptx_kernel void @k(ptr addrspace(1) %out, i32 %in) #0 {
entry:
  %gep = getelementptr { <4 x i32>, ptr addrspace(1) }, ptr addrspace(4) @global2, i32 %in
  %gep1 = getelementptr i8, ptr addrspace(4) %gep, i32 16
  %load = load ptr addrspace(1), ptr addrspace(4) %gep1, align 8
  %global-addresses = load <2 x half>, ptr addrspace(1) %load, align 4
  store <2 x half> %global-addresses, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
