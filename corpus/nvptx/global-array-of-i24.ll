; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 1, "reduced": true, "verdicts": {"16": "wrong-code", "19": "wrong-code", "22": "wrong-code"}, "note": "The initialiser of an array of odd integers leaves out the padding after each.", "upstream": {"status": "similar", "url": "https://github.com/llvm/llvm-project/issues/59179"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": ["0xfffffd"]}]}
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@global = internal addrspace(1) constant [4 x i24] [i24 -16385, i24 -8388608, i24 32769, i24 -2436820], align 4
@global1 = internal addrspace(1) global [4 x i24] [i24 -8192, i24 5, i24 -1048576, i24 -3], align 4
@global2 = protected addrspace(1) global [2 x <{ i8, ptr addrspace(1) }>] [<{ i8, ptr addrspace(1) }> <{ i8 0, ptr addrspace(1) @global }>, <{ i8, ptr addrspace(1) }> <{ i8 0, ptr addrspace(1) getelementptr inbounds (i24, ptr addrspace(1) @global1, i64 3) }>], align 1

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %gep = getelementptr <{ i8, ptr addrspace(1) }>, ptr addrspace(1) @global2, i32 1
  %gep1 = getelementptr i8, ptr addrspace(1) %gep, i32 1
  %load = load ptr addrspace(1), ptr addrspace(1) %gep1, align 1
  %global-addresses = load i24, ptr addrspace(1) %load, align 4
  %zext = zext i24 %global-addresses to i32
  store i32 %zext, ptr addrspace(1) %out, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
