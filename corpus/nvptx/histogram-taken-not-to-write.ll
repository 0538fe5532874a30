; LANEDIFF-RECORD: {"format": 1, "target": "sm_110", "opt": 2, "passes": "default<Oz>", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}, "upstream": {"status": "not-found"}, "note": "The middle end does not see that llvm.experimental.vector.histogram writes through its vector of pointers."}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 8, "expect": [-1, -1, 0, 0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 8},
; LANEDIFF:           {"type": "i16", "count": 1, "values": [-511]}]}
target triple = "nvptx64-nvidia-cuda"

@shared = internal addrspace(3) global [8 x i8] poison, align 16

define ptx_kernel void @k(ptr addrspace(1) %region0.vector-histogram, ptr addrspace(1) %in1, ptr addrspace(1) %in2) #0 {
entry:
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @shared, ptr addrspace(1) %region0.vector-histogram, i64 8, i1 false)
  %addrspacecast = addrspacecast ptr addrspace(3) @shared to ptr
  %load = load <8 x i32>, ptr addrspace(1) %in1, align 32
  %gep = getelementptr i16, ptr %addrspacecast, <8 x i32> %load
  %load1 = load i16, ptr addrspace(1) %in2, align 2
  call void @llvm.experimental.vector.histogram.uadd.sat.v8p0.i16(<8 x ptr> %gep, i16 %load1, <8 x i1> <i1 false, i1 true, i1 false, i1 false, i1 false, i1 true, i1 true, i1 false>)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %region0.vector-histogram, ptr addrspace(3) @shared, i64 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p3.p1.i64(ptr addrspace(3), ptr addrspace(1), i64, i1)

declare void @llvm.experimental.vector.histogram.uadd.sat.v8p0.i16(<8 x ptr>, i16, <8 x i1>)

declare void @llvm.memcpy.p1.p3.i64(ptr addrspace(1), ptr addrspace(3), i64, i1)

attributes #0 = { "target-cpu"="sm_110" }
