; LANEDIFF-RECORD: {"format": 1, "target": "sm_121f", "opt": 2, "passes": "default<O2>", "same_as": "reflect-used-twice", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "crash"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 1, "expect": [0]}]}
target triple = "nvptx64-nvidia-cuda"

@query = private unnamed_addr constant [11 x i8] c"__CUDA_FTZ\00", align 1

define ptx_kernel void @k(ptr addrspace(1) %out) #0 {
entry:
  %nvvm.reflect = call i32 @llvm.nvvm.reflect(ptr @query)
  %icmp = icmp ult i32 %nvvm.reflect, 0
  %select = select i1 %icmp, i32 %nvvm.reflect, i32 0
  store i32 %select, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.nvvm.reflect(ptr)

attributes #0 = { "target-cpu"="sm_121f" }
