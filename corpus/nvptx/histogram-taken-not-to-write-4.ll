; LANEDIFF-RECORD: {"format": 1, "target": "sm_120a", "opt": 3, "passes": "default<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 4, "values": [0, 0, 0, -103]},
; LANEDIFF:           {"type": "i8", "count": 4, "values": [-118, 0, 0, 0], "expect": [0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 1},
; LANEDIFF:           {"type": "i32", "count": 4}]}
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [4 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) %in3, ptr addrspace(1) %region4.vector-histogram, ptr addrspace(1) %in6, ptr addrspace(1) %in1) #0 {
entry:
  %load = load <4 x i8>, ptr addrspace(1) %in3, align 4
  %trunc = trunc <4 x i8> %load to <4 x i1>
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @shared, ptr addrspace(1) %region4.vector-histogram, i64 4, i1 false)
  %load1 = load <4 x i32>, ptr addrspace(1) %in1, align 16
  %gep = getelementptr i8, ptr addrspace(3) @shared, <4 x i32> %load1
  %load2 = load i8, ptr addrspace(1) %in6, align 1
  call void @llvm.experimental.vector.histogram.umin.v4p3.i8(<4 x ptr addrspace(3)> %gep, i8 %load2, <4 x i1> %trunc)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %region4.vector-histogram, ptr addrspace(3) @shared, i64 4, i1 false)
  ret void
}

declare void @llvm.memcpy.p3.p1.i64(ptr addrspace(3), ptr addrspace(1), i64, i1)

declare void @llvm.experimental.vector.histogram.umin.v4p3.i8(<4 x ptr addrspace(3)>, i8, <4 x i1>)

declare void @llvm.memcpy.p1.p3.i64(ptr addrspace(1), ptr addrspace(3), i64, i1)

attributes #0 = { "target-cpu"="sm_120a" }
