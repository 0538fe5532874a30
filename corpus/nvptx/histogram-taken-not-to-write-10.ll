; LANEDIFF-RECORD: {"format": 1, "target": "sm_120", "opt": 3, "passes": "default<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16, "values": [0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0], "expect": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 2, "values": [1, 0]},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [65, 0]},
; LANEDIFF:           0]}
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [16 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) %region14.vector-histogram, ptr addrspace(1) %in15, ptr addrspace(1) %in17, i32 %in) #0 {
entry:
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @shared, ptr addrspace(1) %region14.vector-histogram, i64 16, i1 false)
  %load = load <2 x i32>, ptr addrspace(1) %in15, align 8
  %gep = getelementptr i32, ptr addrspace(3) @shared, <2 x i32> %load
  %load1 = load <2 x i8>, ptr addrspace(1) %in17, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  call void @llvm.experimental.vector.histogram.umin.v2p3.i32(<2 x ptr addrspace(3)> %gep, i32 %in, <2 x i1> %trunc)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %region14.vector-histogram, ptr addrspace(3) @shared, i64 16, i1 false)
  ret void
}

declare void @llvm.memcpy.p3.p1.i64(ptr addrspace(3), ptr addrspace(1), i64, i1)

declare void @llvm.experimental.vector.histogram.umin.v2p3.i32(<2 x ptr addrspace(3)>, i32, <2 x i1>)

declare void @llvm.memcpy.p1.p3.i64(ptr addrspace(1), ptr addrspace(3), i64, i1)

attributes #0 = { "target-cpu"="sm_120" }
