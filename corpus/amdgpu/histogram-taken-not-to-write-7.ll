; LANEDIFF-RECORD: {"format": 1, "target": "gfx1201", "opt": 2, "passes": "default<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i32", "count": 2, "values": [0, "0x323cd98b"], "expect": [0,
; LANEDIFF:            "0x323c0000"]},
; LANEDIFF:           {"type": "i16", "count": 1},
; LANEDIFF:           {"type": "i8", "count": 8, "values": [0, 0, 0, 0, 0, 33, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 8, "values": [0, 0, 0, 0, 0, 2, 0, 0]}]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %region11.vector-histogram, ptr addrspace(1) %in13, ptr addrspace(1) %in14, ptr addrspace(1) %in) #0 {
entry:
  %local1 = alloca [8 x i8], align 2, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local1 to ptr
  call void @llvm.memcpy.p0.p1.i64(ptr %addrspacecast, ptr addrspace(1) %region11.vector-histogram, i64 8, i1 false)
  %load = load <8 x i32>, ptr addrspace(1) %in, align 32
  %gep = getelementptr i16, ptr %addrspacecast, <8 x i32> %load
  %load1 = load i16, ptr addrspace(1) %in13, align 2
  %load2 = load <8 x i8>, ptr addrspace(1) %in14, align 8
  %trunc = trunc <8 x i8> %load2 to <8 x i1>
  call void @llvm.experimental.vector.histogram.umin.v8p0.i16(<8 x ptr> %gep, i16 %load1, <8 x i1> %trunc)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %region11.vector-histogram, ptr %addrspacecast, i64 8, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)

declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)

declare void @llvm.experimental.vector.histogram.umin.v8p0.i16(<8 x ptr>, i16, <8 x i1>)

attributes #0 = { "target-cpu"="gfx1201" }
