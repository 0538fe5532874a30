; LANEDIFF-RECORD: {"format": 1, "target": "gfx1250", "opt": 3, "passes": "default<O2>", "same_as": "histogram-taken-not-to-write", "reduced": true, "verdicts": {"16": "unsupported", "19": "unsupported", "22": "wrong-code"}}
; LANEDIFF: {"format": 1, "kernel": "k", "grid": [1], "block": [1],
; LANEDIFF:  "args": [{"type": "i8", "count": 16, "expect": [-1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0,
; LANEDIFF:            0, 0, 0, 0, 0]},
; LANEDIFF:           {"type": "i32", "count": 2},
; LANEDIFF:           {"type": "i8", "count": 2, "values": [0, 27]},
; LANEDIFF:           "0xffffffff"]}
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr %region33.vector-histogram, ptr %in34, ptr %in36, i32 %in) #0 {
entry:
  %local7 = alloca [16 x i8], align 4, addrspace(5)
  %addrspacecast = addrspacecast ptr addrspace(5) %local7 to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr %addrspacecast, ptr %region33.vector-histogram, i64 16, i1 false)
  %load = load <2 x i32>, ptr %in34, align 8
  %gep = getelementptr i32, ptr addrspace(5) %local7, <2 x i32> %load
  %load1 = load <2 x i8>, ptr %in36, align 2
  %trunc = trunc <2 x i8> %load1 to <2 x i1>
  call void @llvm.experimental.vector.histogram.uadd.sat.v2p5.i32(<2 x ptr addrspace(5)> %gep, i32 %in, <2 x i1> %trunc)
  call void @llvm.memcpy.p0.p0.i64(ptr %region33.vector-histogram, ptr %addrspacecast, i64 16, i1 false)
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.experimental.vector.histogram.uadd.sat.v2p5.i32(<2 x ptr addrspace(5)>, i32, <2 x i1>)

attributes #0 = { "target-cpu"="gfx1250" }
