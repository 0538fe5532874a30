; LANEDIFF-RECORD: {"format": 1, "target": "sm_86", "opt": 2, "passes": "default<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "wrong-code", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16, "expect": [-43, -94, -41, 85, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i8", "count": 3, "values": [31, 0, 0]},
; LANEDIFF:           "0x55d7a2d5"]}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k(ptr addrspace(1) %region38.vector-histogram, ptr addrspace(1) %in40, i32 %in) #0 {
entry:
  %local12 = alloca [16 x i8], align 4
  call void @llvm.memcpy.p0.p1.i64(ptr %local12, ptr addrspace(1) %region38.vector-histogram, i64 16, i1 false)
  %addrspacecast = addrspacecast ptr %local12 to ptr addrspace(5)
  %gep = getelementptr i32, ptr addrspace(5) %addrspacecast, <3 x i32> zeroinitializer
  %load = load <3 x i8>, ptr addrspace(1) %in40, align 4
  %trunc = trunc <3 x i8> %load to <3 x i1>
  call void @llvm.experimental.vector.histogram.add.v3p5.i32(<3 x ptr addrspace(5)> %gep, i32 %in, <3 x i1> %trunc)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region38.vector-histogram, ptr %local12, i64 16, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)

declare void @llvm.experimental.vector.histogram.add.v3p5.i32(<3 x ptr addrspace(5)>, i32, <3 x i1>)

attributes #0 = { "target-cpu"="sm_86" }
