; LANEDIFF-RECORD: {"format": 1, "target": "sm_103f", "opt": 3, "passes": "lto<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "expect": [1, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 4},
; LANEDIFF:           {"type": "i8", "count": 1, "values": [1]},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [0, 0, 125, 0]}]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region45.vector-histogram, ptr addrspace(1) %in46, ptr addrspace(1) %in47, ptr addrspace(1) %in48) #0 {
entry:
  %local1 = alloca [4 x i8], align 1
  call void @llvm.memcpy.p0.p1.i64(ptr %local1, ptr addrspace(1) %region45.vector-histogram, i64 4, i1 false)
  %addrspacecast = addrspacecast ptr %local1 to ptr addrspace(5)
  %load = load <4 x i32>, ptr addrspace(1) %in46, align 16
  %gep = getelementptr i8, ptr addrspace(5) %addrspacecast, <4 x i32> %load
  %load1 = load i8, ptr addrspace(1) %in47, align 1
  %load2 = load <4 x i8>, ptr addrspace(1) %in48, align 4
  %trunc = trunc <4 x i8> %load2 to <4 x i1>
  call void @llvm.experimental.vector.histogram.uadd.sat.v4p5.i8(<4 x ptr addrspace(5)> %gep, i8 %load1, <4 x i1> %trunc)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region45.vector-histogram, ptr %local1, i64 4, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)

declare void @llvm.experimental.vector.histogram.uadd.sat.v4p5.i8(<4 x ptr addrspace(5)>, i8, <4 x i1>)

attributes #0 = { "target-cpu"="sm_103f" }
